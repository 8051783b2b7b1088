#include "judging/timings.h"

#include <algorithm>
#include <iomanip>

namespace {

double median_ms(const Series& series) {
  std::vector<std::int64_t> sorted = series.times_ns;
  std::sort(sorted.begin(), sorted.end());
  return static_cast<double>(sorted[sorted.size() / 2]) / 1e6;
}

}  // namespace

std::string timing_table(const std::vector<Timing>& rows) {
  std::ostringstream out;
  out << "| problem | shape | floor ms | ms | x floor | speed-up | CRLF | peak MiB |\n"
      << "|---|---|--:|--:|--:|--:|--:|--:|\n"
      << std::fixed;
  for (const Timing& row : rows) {
    const double ms = median_ms(row.solution);
    out << "| " << row.problem << " | " << row.shape.name;
    for (const Timing& base : rows) {
      if (base.problem != row.problem || base.shape.name != row.shape.ten_times) continue;
      out << std::setprecision(1) << " (" << ms / median_ms(base.solution) << " x the time)";
    }
    out << std::setprecision(2) << " | " << median_ms(row.floor) << " | " << ms
        << std::setprecision(1) << " | " << ms / median_ms(row.floor) << " | ";
    if (row.textbook) out << median_ms(*row.textbook) / ms;
    out << std::setprecision(2) << " | " << median_ms(row.crlf) / ms << " | "
        << static_cast<double>(row.solution.peak_kib) / 1024 << " |\n";
  }
  return out.str();
}
