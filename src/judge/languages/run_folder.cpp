#include "languages/run_folder.h"

#include "base/text.h"

namespace fs = std::filesystem;

// Hard links cost little even for a large program. Node and Python would follow a symbolic link,
// and take the shared folder for the script's own.
RunFolder::RunFolder(const fs::path& scratch, const fs::path& built) : parent_(scratch) {
  fs::copy(built, path_, fs::copy_options::recursive | fs::copy_options::create_hard_links);
  link_standard_input(path_);
  link_standard_input(parent_.path());
}

std::string RunFolder::without_path(const std::string& text) const {
  return replaced(text, path_.string() + '/', "");
}

// Only this one file is linked, and never the whole of /dev, because the folder will be deleted.
void link_standard_input(const fs::path& folder) {
  fs::create_directory(folder / "dev");
  fs::create_symlink("/dev/stdin", folder / "dev/stdin");
}
