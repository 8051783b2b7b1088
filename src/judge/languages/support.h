// The file that we put beside a user's source file, so that this machine's tools behave as the
// judge's do.
#pragma once

#include "languages/language.h"

void write_support_file(Family family, const std::filesystem::path& folder);
