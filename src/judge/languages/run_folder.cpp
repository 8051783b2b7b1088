#include "languages/run_folder.h"

#include "base/text.h"

namespace fs = std::filesystem;

// Only this one file is linked, and never the whole of /dev, because the folder will be deleted.
void make_dev_folder(const fs::path& scratch) {
  fs::create_directory(scratch / "dev");
  fs::create_symlink("/dev/stdin", scratch / "dev/stdin");
}

RunFolder::RunFolder(const fs::path& scratch, const fs::path& built) : parent_(scratch) {
  // Hard links cost little even for a large program. Node and Python would follow a symbolic link,
  // and take the compiler's folder for the script's own.
  fs::copy(built, path_, fs::copy_options::recursive | fs::copy_options::create_hard_links);
  // BOJ seems to run a program in the root folder, so dev/stdin and ../dev/stdin work there. Here
  // dev is a link, which is much quicker to delete than a folder. A Java package may have its name.
  for (const fs::path& dev : {path_ / "dev", parent_ / "dev"}) {
    if (!fs::exists(dev)) fs::create_directory_symlink(scratch / "dev", dev);
  }
}

std::string RunFolder::without_path(const std::string& text) const {
  return replaced(text, path_.string() + '/', "");
}
