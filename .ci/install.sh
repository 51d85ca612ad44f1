# Installs those of the named Debian packages that are missing.
install_packages() {
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    if (($(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>/dev/null | grep -cx installed) < $#)); then
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" apt-get install -qq --no-install-recommends --no-upgrade "$@"
    fi
}
