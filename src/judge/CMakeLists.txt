set(CMAKE_CXX_STANDARD 17)

# ---- What is known of the problems. It is plain C++, and the tests use it on every system. -------

file(GLOB sources CONFIGURE_DEPENDS base/*.cpp drawing/*.cpp problems/*/*.cpp)
add_library(model STATIC problems/problem.cpp ${sources})
target_include_directories(model PUBLIC .)
target_link_libraries(model PUBLIC warnings)
list(JOIN problems ")PROBLEM(" each_problem)
set_property(SOURCE problems/problem.cpp PROPERTY COMPILE_DEFINITIONS "EACH_PROBLEM=PROBLEM(${each_problem})")

if(NOT UNIX)
  return()
endif()

# ---- The tool, which needs POSIX -----------------------------------------------------------------

# The tool finds this folder from its own place, so a build or an installation can be moved.
set(shipped libexec/judge-solutions)

add_executable(launcher system/launcher.cpp)
target_include_directories(launcher PRIVATE .)
target_link_libraries(launcher PRIVATE warnings static_link)

file(GLOB sources CONFIGURE_DEPENDS commands/check.cpp judging/*.cpp languages/*.cpp)
add_library(judge_parts STATIC system/files.cpp system/process.cpp ${sources})
target_compile_definitions(judge_parts PRIVATE "SHIPPED=\"${shipped}\""
  CAN_LINK_STATICALLY=$<IF:$<BOOL:${CAN_LINK_STATICALLY}>,true,false>)
target_link_libraries(judge_parts PUBLIC model sanitizers)
add_dependencies(judge_parts launcher)

add_executable(judge main.cpp commands/explain.cpp commands/bench.cpp)
target_compile_definitions(judge PRIVATE "COMPILER=\"${CMAKE_CXX_COMPILER}\"")
target_link_libraries(judge PRIVATE judge_parts program)

# The benchmark compiles this itself. The target puts it under the warnings and clang-tidy.
add_library(floor OBJECT commands/floor.cpp)
target_link_libraries(floor PRIVATE warnings)

# $<1:...> keeps a generator from adding a folder for each configuration.
set_property(TARGET judge PROPERTY RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
set_property(TARGET launcher
  PROPERTY RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/${shipped}>")

# A build folder links to the checkout, so that the tool sees a new sample or an edit at once.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${shipped}")
file(REAL_PATH "${PROJECT_BINARY_DIR}/${shipped}" links)
file(REAL_PATH "${PROJECT_SOURCE_DIR}" checkout)
foreach(folder samples src)
  file(RELATIVE_PATH target "${links}" "${checkout}/${folder}")
  file(CREATE_LINK "${target}" "${links}/${folder}" SYMBOLIC)
endforeach()

install(TARGETS judge DESTINATION bin)
install(TARGETS launcher DESTINATION ${shipped})
install(DIRECTORY ../../samples DESTINATION ${shipped})
install(FILES commands/floor.cpp DESTINATION ${shipped}/src/judge/commands)
install(FILES README.md DESTINATION ${shipped}/src/judge)
foreach(problem IN LISTS problems)
  install(FILES ../${problem}.cpp DESTINATION ${shipped}/src)
  install(FILES ../textbook/${problem}.cpp DESTINATION ${shipped}/src/textbook)
endforeach()
