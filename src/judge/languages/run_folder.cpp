#include "languages/run_folder.h"

#include "base/text.h"

namespace fs = std::filesystem;

namespace {

// In the compiler's folder, only executables have no extension. The permissions would not tell,
// since every file has them all on a Windows drive under WSL.
bool is_executable(const fs::path& file) {
  return fs::is_regular_file(file) && !file.has_extension();
}

}  // namespace

// Only this one file is linked, and never the whole of /dev, because the folder will be deleted.
void make_dev_folder(const fs::path& scratch) {
  fs::create_directory(scratch / "dev");
  fs::create_symlink("/dev/stdin", scratch / "dev/stdin");
}

RunFolder::RunFolder(const fs::path& scratch, const fs::path& built) : parent_(scratch) {
  // An executable gets a symbolic link, since it can be huge and macOS scans each new copy. The
  // other files are small, and are copied: Node and Python would follow a link, and take the
  // compiler's folder for the script's own. We make no hard link. Some systems refuse it, and macOS
  // now and then kills a program that is started through a new one.
  fs::create_directory(path_);
  for (const fs::path& file : fs::directory_iterator(built)) {
    fs::copy(file, path_ / file.filename(),
             is_executable(file) ? fs::copy_options::create_symlinks : fs::copy_options::recursive);
  }
  // BOJ seems to run a program in the root folder, so dev/stdin and ../dev/stdin work there. Here
  // dev is a link, which is much quicker to delete than a folder. A Java package may have its name.
  for (const fs::path& dev : {path_ / "dev", parent_ / "dev"}) {
    if (!fs::exists(dev)) fs::create_directory_symlink(scratch / "dev", dev);
  }
}

std::string RunFolder::without_path(const std::string& text) const {
  return replaced(text, path_.string() + '/', "");
}
