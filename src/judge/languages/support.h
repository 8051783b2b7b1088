// The file that we add to a user's source file, so that this machine's tools behave as the judge's
// do.
#pragma once

#include "languages/language.h"

// `folder` is the compiler's folder, which lies inside the scratch folder.
void write_support_file(Family family, const std::filesystem::path& folder);
