set(CMAKE_CXX_STANDARD 17)

# ---- What is known of the problems. It is plain C++, and the tests use it on every system. -------

# The solvers and the generators, where the tool spends its time.
list_files(sources "${CMAKE_CURRENT_SOURCE_DIR}"
  base/*.cpp problems/*/model.cpp problems/*/cases.cpp)
add_library(models STATIC ${sources})
target_include_directories(models PUBLIC .)
target_link_libraries(models PUBLIC warnings)
compile_together(models)

list_files(sources "${CMAKE_CURRENT_SOURCE_DIR}"
  drawing/*.cpp problems/*.cpp problems/*/drawing.cpp problems/*/entry.cpp)
add_library(problems STATIC ${sources})
target_link_libraries(problems PUBLIC models)
compile_together(problems -O1)

if(NOT UNIX)
  return()
endif()

# ---- The tool, which needs POSIX -----------------------------------------------------------------

# The tool finds this folder from its own place, so a build or an installation can be moved.
set(shipped libexec/judge-solutions)

add_executable(launcher system/launcher.cpp)
target_include_directories(launcher PRIVATE .)
target_link_libraries(launcher PRIVATE warnings static_link)

list_files(sources "${CMAKE_CURRENT_SOURCE_DIR}" system/*.cpp languages/*.cpp judging/*.cpp)
list(FILTER sources EXCLUDE REGEX "/launcher.cpp$")
add_library(judge_parts STATIC ${sources})
target_compile_definitions(judge_parts PRIVATE "SHIPPED=\"${shipped}\"")
find_package(Threads REQUIRED)
target_link_libraries(judge_parts PUBLIC problems sanitizers Threads::Threads)
add_dependencies(judge_parts launcher)
compile_together(judge_parts -O0)

add_executable(judge main.cpp
  commands/check.cpp commands/gen.cpp commands/explain.cpp commands/bench.cpp)
target_compile_definitions(judge PRIVATE "COMPILER=\"${CMAKE_CXX_COMPILER}\""
  CAN_LINK_STATICALLY=$<IF:$<BOOL:${CAN_LINK_STATICALLY}>,true,false>)
# It is not linked statically: with some pairs of g++ and glibc, static threads crash.
target_link_libraries(judge PRIVATE judge_parts)
compile_together(judge -O0)

# The benchmark compiles this itself. The target puts it under the warnings and clang-tidy.
add_library(floor OBJECT commands/floor.cpp)
target_link_libraries(floor PRIVATE warnings)

# $<1:...> keeps a generator from adding a folder for each configuration.
set_property(TARGET judge PROPERTY RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
set_property(TARGET launcher
  PROPERTY RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/${shipped}>")

# A build folder points to the checkout, so that the tool sees a new sample or an edit at once.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${shipped}")
file(REAL_PATH "${PROJECT_BINARY_DIR}/${shipped}" folder)
file(REAL_PATH "${PROJECT_SOURCE_DIR}" checkout)
file(RELATIVE_PATH way "${folder}" "${checkout}")
file(WRITE "${folder}/checkout.txt" "${way}")

install(TARGETS judge DESTINATION bin)
install(TARGETS launcher DESTINATION ${shipped})
install(DIRECTORY ../../samples DESTINATION ${shipped})
install(FILES commands/floor.cpp DESTINATION ${shipped}/src/judge/commands)
install(FILES README.md DESTINATION ${shipped}/src/judge)
foreach(problem IN LISTS problems)
  install(FILES ../${problem}.cpp DESTINATION ${shipped}/src)
  install(FILES ../textbook/${problem}.cpp DESTINATION ${shipped}/src/textbook)
endforeach()
