#include "judging/findings.h"

#include <algorithm>

namespace {

// The name of a finding that does no harm may hold an address, so it is not compared.
bool has(const std::vector<Finding>& findings, const Finding& wanted) {
  return std::any_of(findings.begin(), findings.end(), [&](const Finding& each) {
    return each.line == wanted.line && each.does_harm == wanted.does_harm &&
           (!each.does_harm || each.name == wanted.name);
  });
}

// One mistake often gives several findings on its line, and the first says it best.
void add(std::vector<Finding>& all, Finding next, bool is_cause) {
  next.is_cause = is_cause || next.name == kStackOverflow;
  const auto is_on_its_line = [&](const Finding& each) { return each.line == next.line; };
  const auto same = std::find_if(all.begin(), all.end(), is_on_its_line);
  if (same == all.end()) return all.push_back(next);
  same->is_cause = same->is_cause || next.is_cause;
}

// A full stack ends the program, so it is always a cause, and the surest one.
int rank(const Finding& each) { return each.name == kStackOverflow ? 0 : each.is_cause ? 1 : 2; }

}  // namespace

// A finding is a cause if the passing input does not give it. Without such a comparison, it is a
// cause if it does harm. A finding that does no harm, and that the passing input gives too, is
// dropped.
std::vector<Finding> weighed_findings(const Solution& solution, const Trial& failure,
                                      const std::optional<TestCase>& passing, bool overflowed) {
  const Compiler& compiler = *solution.compiler();
  std::vector<Finding> all;
  // A container's check ends the run, even at a harmless &v[n]. A second build looks past that.
  for (const bool checks_containers : {true, false}) {
    if (!compiler.sanitize(checks_containers)) break;
    const std::vector<Finding> found =
        findings_in(solution.run_sanitized(failure, overflowed).err, compiler.file_name());
    if (found.empty()) break;
    const Run passed = passing ? solution.run_sanitized(*passing, false) : Run{};
    const std::vector<Finding> usual = findings_in(passed.err, compiler.file_name());
    const bool can_compare = passing && (passed.succeeded() || !usual.empty());
    for (const Finding& each : found) {
      // The sanitizers' larger calls may fill a stack that the real program does not.
      if (each.name == kStackOverflow && !overflowed && !failure.run.segfaulted()) continue;
      const bool does_harm = each.does_harm && !(each.is_abort && checks_containers);
      const bool is_cause = can_compare ? !has(usual, each) : does_harm;
      if (does_harm || !has(usual, each)) add(all, each, is_cause);
    }
    if (!found.back().is_abort) break;
  }
  std::stable_sort(all.begin(), all.end(), [](auto& a, auto& b) { return rank(a) < rank(b); });
  all.resize(std::min<std::size_t>(all.size(), 5));
  return all;
}
