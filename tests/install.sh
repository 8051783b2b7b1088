# shellcheck shell=bash
# Sourced by the scripts that install what they need.

# Installs those of these Debian packages that are missing.
need_packages() {
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  [[ ${#missing[@]} == 0 ]] && return
  [[ $EUID == 0 ]] || as_root=(sudo)
  "${as_root[@]}" apt-get -qq update
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq install --no-install-recommends "${missing[@]}"
}

cache=${XDG_CACHE_HOME:-$HOME/.cache}/judge-solutions

# need_conda FOLDER PACKAGE installs a package from conda-forge in $cache/FOLDER.
need_conda() {
  [[ -d $cache/$1/bin ]] && return
  if ! command -v micromamba >/dev/null; then
    echo "$2 comes from conda-forge: install micromamba first" >&2
    exit 1
  fi
  micromamba create -q -y -p "$cache/$1" --override-channels -c conda-forge "$2"
}

# Installs this version of g++, and sets $compiler to it.
conda_gcc() {
  need_conda "gcc-$1" "gxx_linux-64=$1"
  # shellcheck disable=SC2034 # The caller uses it.
  compiler=$cache/gcc-$1/bin/x86_64-conda-linux-gnu-g++
}
