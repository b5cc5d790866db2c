# How ./dev installs things: system packages with apt, and the rest from PyPI and conda-forge into $DEPS.
# shellcheck shell=bash

say() { echo "dev: $*" >&2; }
fail() { say "$*"; exit 1; }
have() { command -v "$1" >/dev/null; }

# Shows what a command printed only if it fails.
quietly() {
  local said
  said=$("$@" 2>&1) || { tail -n 20 <<<"$said" >&2 && return 1; }
}

# A registry may drop a connection.
retry() { "$@" || { sleep 3 && "$@"; } || { sleep 15 && "$@"; }; }

can_use_apt() { have apt-get && { ((EUID == 0)) || have sudo; }; }

apt_get() {
  local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -y -o DPkg::Lock::Timeout=300 -o Acquire::Retries=3)
  ((EUID == 0)) || command=(sudo "${command[@]}")
  quietly "${command[@]}" "$@"
}

apt_update() {
  [[ -z ${apt_is_updated:-} ]] || return 0
  apt_is_updated=yes
  say "updating apt's lists"
  apt_get update || say "apt-get update failed; going on with the lists that there are"
}

apt_has() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

apt_offers() { can_use_apt && apt_update && [[ $(LC_ALL=C apt-cache policy "$1") =~ Candidate:\ [0-9] ]]; }

apt_install() {
  local package missing=()
  for package; do apt_has "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0
  can_use_apt || { say "cannot install ${missing[*]}: that takes apt-get, and root or sudo"; return 1; }
  apt_update
  say "installing ${missing[*]} with apt"
  retry apt_get install --no-install-recommends "${missing[@]}"
}

# Installs those that the distribution has. The tests that need the others are skipped.
apt_install_optional() {
  local package offered=()
  for package; do
    if apt_has "$package"; then continue; fi
    if apt_offers "$package"; then offered+=("$package"); else say "$package cannot be had here; going on without it"; fi
  done
  apt_install "${offered[@]}" || say "going on without ${offered[*]}"
}

# need_program PROGRAM PACKAGE: for what may also have come from elsewhere than apt.
need_program() { have "$1" || apt_install "$2" || fail "$1 is needed: install it, and run this again"; }

# fetch NAME INSTALLER ARGUMENTS...: fills $DEPS/NAME once. An install that was cut short is done again.
fetch() {
  local folder=$DEPS/$1 installer=$2
  shift 2
  if [[ -d $folder && ! -e $folder.unfinished ]]; then return 0; fi
  say "installing into $folder: ${*/#--no-deps}"
  mkdir -p "$DEPS" && touch "$folder.unfinished"
  if retry install_afresh "$folder" "$installer" "$@"; then
    rm "$folder.unfinished"
  else
    rm -rf "$folder" "$folder.unfinished"
    return 1
  fi
}

install_afresh() { rm -rf "$1" && "$2" "$1" "${@:3}"; }

fetch_optional() { fetch "$@" || say "could not install $1; the tests that need it are skipped"; }

pip() {
  python3 -m pip --version &>/dev/null || apt_install python3-pip ca-certificates || return
  PIP_ROOT_USER_ACTION=ignore python3 -m pip --quiet --disable-pip-version-check "$@"
}

from_pypi() { pip install --only-binary=:all: --no-warn-conflicts --target "$@"; }

from_conda_forge() {
  need_micromamba && quietly micromamba create --yes --override-channels -c conda-forge --prefix "$@"
}

from_conda_forge_without_micromamba() {
  fetch py-rattler from_pypi py-rattler && PYTHONPATH=$DEPS/py-rattler python3 tools/conda_install.py "$@"
}

need_micromamba() {
  have micromamba && return
  fetch micromamba from_conda_forge_without_micromamba micromamba || return
  export PATH=$PATH:$DEPS/micromamba/bin MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$DEPS/mamba}
}

# Unpacks Debian packages without installing them.
from_apt_unpacked() {
  local folder=$1 archive
  shift
  apt_offers "$1" && mkdir -p "$folder" && (cd "$folder" && apt-get -qq -o APT::Sandbox::User=root download "$@") || return
  for archive in "$folder"/*.deb; do dpkg -x "$archive" "$folder" && rm "$archive" || return; done
}
