// Linux's list of processes, for the launcher. Elsewhere the list is empty.
#pragma once

#include <dirent.h>
#include <unistd.h>

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

struct Task {
  bool wants_processor = false;  // It runs, or is ready to.
  pid_t parent = 0;
  std::int64_t cpu_ms = 0;  // With that of the children that it has waited for.
  std::int64_t resident_kib = 0;
};

// Visits the ids in "/proc", or in a process's folder of threads.
template <class Visit>
void for_each_id(const char* folder, Visit visit) {
  DIR* const list = opendir(folder);
  if (list == nullptr) return;
  while (const dirent* const entry = readdir(list)) {
    const auto id = static_cast<pid_t>(std::strtol(entry->d_name, nullptr, 10));
    if (id > 0) visit(id);
  }
  closedir(list);
}

// The id is that of a process or of a thread.
inline Task read_task(pid_t id) {
  std::array<char, 1024> text{};
  std::snprintf(text.data(), text.size(), "/proc/%d/stat", id);
  std::FILE* const file = std::fopen(text.data(), "r");
  if (file == nullptr) return {};
  text[std::fread(text.data(), 1, text.size() - 1, file)] = '\0';
  std::fclose(file);
  char* cursor = std::strrchr(text.data(), ')');  // Ends field 2, the name. Field 3 is a letter.
  if (cursor == nullptr) return {};
  const char state = cursor[2];
  cursor += std::strlen(") S");
  std::array<long long, 25> field{};
  for (std::size_t i = 4; i < field.size(); ++i) field[i] = std::strtoll(cursor, &cursor, 10);
  return {state == 'R', static_cast<pid_t>(field[4]),
          (field[14] + field[15] + field[16] + field[17]) * 1000 / sysconf(_SC_CLK_TCK),
          field[24] * sysconf(_SC_PAGESIZE) / 1024};
}

inline bool has_thread_at_work(pid_t process) {
  std::array<char, 64> folder{};
  std::snprintf(folder.data(), folder.size(), "/proc/%d/task", process);
  bool found = false;
  for_each_id(folder.data(), [&](pid_t id) { found = found || read_task(id).wants_processor; });
  return found;
}
