#include "judging/findings.h"

#include <algorithm>

#include "base/text.h"

namespace {

constexpr std::size_t kMostFindings = 5;

// The name of a finding that does no harm may hold an address, so it is not compared.
bool has(const std::vector<Finding>& findings, const Finding& wanted) {
  return std::any_of(findings.begin(), findings.end(), [&](const Finding& each) {
    return each.line == wanted.line && each.does_harm == wanted.does_harm &&
           (!each.does_harm || each.name == wanted.name);
  });
}

bool any_has(const std::vector<std::vector<Finding>>& runs, const Finding& wanted) {
  return std::any_of(runs.begin(), runs.end(), [&](const auto& run) { return has(run, wanted); });
}

// One mistake often gives several findings on its line, and the first says it best.
void add(std::vector<Finding>& all, Finding next, bool is_cause) {
  next.is_cause = is_cause || next.name == kStackOverflow;
  const auto is_on_its_line = [&](const Finding& each) { return each.line == next.line; };
  const auto same = std::find_if(all.begin(), all.end(), is_on_its_line);
  if (same == all.end()) return all.push_back(next);
  same->is_cause = same->is_cause || next.is_cause;
}

// Each bad index that was seen on this line, with its array's size. One that passing inputs give
// too is kept: -1 tells a missing check from an array that is too small.
std::string indices_on(int line, const std::vector<Finding>& found) {
  std::string all;
  for (const Finding& each : found) {
    const std::string beginning = each.index.substr(0, each.index.find(" of bounds"));
    if (each.line != line || each.index.empty() || contains(all, beginning)) continue;
    all += (all.empty() ? "" : "; ") + each.index;
  }
  return all;
}

// A full stack ends the program, so it is always a cause, and the surest one.
int rank(const Finding& each) { return each.name == kStackOverflow ? 0 : each.is_cause ? 1 : 2; }

// Whether the failing input has a finding that no passing input gives. A bad free does not count,
// since it may only follow from another finding.
bool has_its_own_finding(const SanitizerRuns& build) {
  return std::any_of(build.on_failure.begin(), build.on_failure.end(), [&](const Finding& each) {
    return each.name != kBadFree && !any_has(build.on_passing, each);
  });
}

}  // namespace

// A finding is a cause if no passing input gives it. Without such a comparison, it is a cause if it
// does harm. A finding that does no harm is dropped if the latest passing input gives it too. An
// earlier input only casts doubt on it, since a true cause may show there without a wrong answer.
std::vector<Finding> weighed_findings(const std::vector<SanitizerRuns>& builds, bool was_signalled,
                                      bool segfaults) {
  // A signal mostly comes from a bad access. If no other finding explains it, the earlier inputs
  // have probably passed by luck.
  const bool only_latest_counts =
      was_signalled && std::none_of(builds.begin(), builds.end(), has_its_own_finding);
  std::vector<Finding> all;
  for (const auto& [checks_containers, on_failure, on_passing] : builds) {
    for (Finding each : on_failure) {
      if (each.name == kStackOverflow && !segfaults) continue;
      const bool does_harm = each.does_harm && !(each.is_abort && checks_containers);
      const bool is_on_latest = !on_passing.empty() && has(on_passing.back(), each);
      const bool is_usual = only_latest_counts ? is_on_latest : any_has(on_passing, each);
      const bool is_bad_access = each.name == kBadIndex || each.name == kBadAddress;
      if (is_bad_access) each.index = indices_on(each.line, on_failure);
      if (does_harm || !is_on_latest) add(all, each, on_passing.empty() ? does_harm : !is_usual);
    }
  }
  std::stable_sort(all.begin(), all.end(), [](auto& a, auto& b) { return rank(a) < rank(b); });
  all.resize(std::min(all.size(), kMostFindings));
  return all;
}
