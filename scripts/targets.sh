# shellcheck shell=bash
# The systems that Letopis is released for, and how to build for each. Other scripts source this.

released=(linux-amd64 linux-arm64 windows-amd64)
own_target="$(go env GOHOSTOS)-$(go env GOHOSTARCH)"

# tools_of TARGET prints its C compiler, which SQLite needs, and then the Debian packages of its tools.
tools_of() {
	case $1 in
	windows-amd64) echo x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32 zip ;;
	"$own_target") echo "$(go env CC | cut -d' ' -f1)" gcc libc6-dev ;;
	linux-amd64) echo x86_64-linux-gnu-gcc gcc-x86-64-linux-gnu libc6-dev-amd64-cross ;;
	linux-arm64) echo aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu libc6-dev-arm64-cross ;;
	*)
		echo "there is no target $1; there are: ${released[*]}" >&2
		return 1
		;;
	esac
}

# has_tools TARGET says what to install if it fails.
has_tools() {
	local tools needed program
	tools=$(tools_of "$1") || return
	needed=("${tools%% *}")
	[[ $1 != windows-* ]] || needed+=(zip)
	for program in "${needed[@]}"; do
		if ! command -v "$program" >/dev/null; then
			echo "$1 needs $program; on Debian: apt-get install ${tools#* }" >&2
			return 1
		fi
	done
}

# go_for TARGET ARGUMENT… runs go for that system.
go_for() {
	local compiler
	compiler=$(go env CC)
	[ "$1" = "$own_target" ] || compiler=$(tools_of "$1" | cut -d' ' -f1)
	CGO_ENABLED=1 GOOS=${1%-*} GOARCH=${1#*-} CC=$compiler go "${@:2}"
}
