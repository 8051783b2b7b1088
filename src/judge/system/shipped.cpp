#include "system/shipped.h"

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "system/files.h"

namespace fs = std::filesystem;

namespace {

fs::path this_program() {
#ifdef __APPLE__
  char path[4096] = {};
  std::uint32_t size = sizeof path;
  _NSGetExecutablePath(path, &size);
  return fs::canonical(path);
#else
  return fs::canonical("/proc/self/exe");
#endif
}

}  // namespace

// SHIPPED lies beside the program in a build folder, and beside bin/ once it is installed. A build
// folder holds only the launcher, and a file that gives the way to the checkout.
fs::path shipped(const std::string& name) {
  static const fs::path own = this_program().parent_path();
  fs::path folder = (fs::exists(own / SHIPPED) ? own : own.parent_path()) / SHIPPED;
  if (!fs::exists(folder / name) && fs::exists(folder / "checkout.txt")) {
    folder = fs::weakly_canonical(folder / read_file(folder / "checkout.txt"));
  }
  if (fs::exists(folder / name)) return folder / name;
  throw std::runtime_error("cannot find " + (folder / name).string() +
                           ": judge needs the folder that it was built or installed in");
}
