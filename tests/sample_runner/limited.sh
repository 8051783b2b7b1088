#!/bin/sh
# Runs a sample's program so that an endless loop cannot fill the memory or the disk.
#   sh limited.sh PID_FILE MEMORY_MIB FILE_MIB PROGRAM [ARGUMENT...]
# Each limit is only tried, since the system may lack it, or may have a lower one already.
pid_file=$1
memory_mib=$2
file_mib=$3
shift 3

# The caller needs this to end the program at the timeout. The exec below keeps the process id.
echo $$ >"$pid_file"

{
  # Global arrays cannot grow without end, so the program gets their size on top of the limit. The
  # second line from size begins with the bytes of code, of data, and of data that starts as zeros.
  own_mib=$(size "$1" | awk 'NR == 2 { print int(($1 + $2 + $3) / 1048576) }')
  memory_mib=$((memory_mib + ${own_mib:-0}))

  # A program with a sanitizer reserves terabytes, so it cannot start under ulimit -v. The sanitizer
  # watches the memory that is really used instead. The user's own options have the last word.
  if grep -q '[almt]san_init' "$1"; then
    watch=hard_rss_limit_mb=$memory_mib
    export ASAN_OPTIONS="$watch:$ASAN_OPTIONS" LSAN_OPTIONS="$watch:$LSAN_OPTIONS"
    export MSAN_OPTIONS="$watch:$MSAN_OPTIONS" TSAN_OPTIONS="$watch:$TSAN_OPTIONS"
  else
    # shellcheck disable=SC3045 # The usual shells all have -v and -c.
    ulimit -v $((memory_mib * 1024))
  fi

  # The limit counts blocks of 512 bytes. On macOS they have 1024, so it is twice as high there. A
  # write past it fails, and the program goes on. So a right program still passes if it prints a lot
  # of debugging output to stderr.
  ulimit -f $((file_mib * 2048))
  trap '' XFSZ

  # Where core dumps are piped to a program, as on WSL 2 and Ubuntu, Linux ignores every limit but
  # one byte. ulimit cannot set that, but Linux's prlimit can.
  # shellcheck disable=SC3045
  prlimit --pid $$ --core=1 || ulimit -c 0
} 2>/dev/null

exec "$@"
