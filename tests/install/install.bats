# Builds and installs copies of the tree, deletes them, and uses what was installed.
load ../helper

# usage: install_from DIRECTORY MAKE_ARGUMENT ...
install_from() {
    make -s -C "$1" -j"$(nproc)" install "${@:2}"
}

unpack() {
    tar -xzf "$TARBALL" -C "$1"
    mv "$1"/fairykit-* "$1/source"
}

setup_file() {
    unset MAKEFLAGS MAKELEVEL
    export TOP=$PWD INSTALLED=$BATS_FILE_TMPDIR/installed TARBALL
    make -s dist
    TARBALL=$TOP/build/fairykit-$(sed -n 's/^.define FK_VERSION "\(.*\)"/\1/p' lib/fairykit.h).tar.gz
    unpack "$BATS_FILE_TMPDIR"
    install_from "$BATS_FILE_TMPDIR/source" PREFIX="$INSTALLED"
    # The built tree is kept under another name, for the tests of other ways to install.
    mv "$BATS_FILE_TMPDIR/source" "$BATS_FILE_TMPDIR/built"
}

setup() {
    BUILT=$BATS_FILE_TMPDIR/built
    cd "$BATS_TEST_TMPDIR" || return
    cp "$TOP/testdata/problems/falcon-hunter.epd" demo.epd
}

solves_demo() {
    expect 0 "$1" demo.epd
    has "$output" 'Hc7!'
    has "$output" 'Hb5!'
}

@test "installed from the tarball, it solves the demo" {
    solves_demo "$INSTALLED/bin/fk-solve"
    same "$(cd "$INSTALLED/bin" && echo *)" 'fk-analyse fk-convert fk-perft fk-pick fk-play fk-solve fk-validate'
}

@test "installed from a clone that is then deleted, it solves the demo" {
    git clone -q "file://$TOP" clone
    install_from clone PREFIX="$PWD/installed"
    rm -rf clone
    solves_demo installed/bin/fk-solve
}

@test "the tarball has every file that git does" {
    same "$(comm -23 <(git -C "$TOP" ls-files | sort) <(tar -tzf "$TARBALL" | cut -d/ -f2- | sort))" ''
}

@test "the library's example compiles through pkg-config, and prints what the manual shows" {
    block() {
        awk -v n="$1" '/^\.Sh EXAMPLES/ { on = 1 } /^\.Ed/ { inside = 0 } inside && blocks == n
            on && /^\.Bd -literal/ { inside = 1; blocks++ }' "$INSTALLED/share/man/man3/fairykit.3" |
            sed 's/\\&//g; s/\\e/\\/g'
    }
    block 1 >example.c
    read -ra flags < <(PKG_CONFIG_PATH=$INSTALLED/lib/pkgconfig pkg-config --cflags --libs fairykit)
    cc -std=c17 -Wall -Wextra -Wpedantic -Werror -o example example.c "${flags[@]}"
    expect 0 ./example
    prints "$(block 2)"
}

@test "C++ takes the header, and a shared object takes the whole archive" {
    read -ra flags < <(PKG_CONFIG_PATH=$INSTALLED/lib/pkgconfig pkg-config --cflags --libs fairykit)
    cc -shared -Wl,--no-undefined -o libbound.so -Wl,--whole-archive "${flags[@]}" -Wl,--no-whole-archive
    cat >name.cc <<'SOURCE'
#include <cstdio>
#include <fairykit.h>
int main()
{
    fk_position position;
    char fen[FK_FEN_SIZE];
    fk_start(&position, fk_builtin_variant(0));
    fk_write_fen(&position, fen);
    std::puts(fen);
}
SOURCE
    c++ -std=c++11 -Wall -Wextra -Wpedantic -Werror -I"$INSTALLED/include" -o name name.cc ./libbound.so
    expect 0 ./name
    prints 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'
}

@test "the library exports only fk_ names, never prints or exits, and has no mutable data" {
    library=$INSTALLED/lib/libfairykit.a
    exported=$(nm -g --defined-only "$library" | awk 'NF == 3 { print $3 }')
    has "$exported" fk_perft
    same "$(grep -v '^fk_' <<<"$exported")" ''
    same "$(nm -u "$library" | grep -E ' _*(v?f?printf|f?puts|f?write|perror|exit)(_chk)?$')" ''
    same "$(objdump -t "$library" | grep -E ' O \.t?(data|bss)' | grep -v '\.rel\.ro')" ''
}

@test "the manual uses the installed names" {
    page=$(<"$INSTALLED/share/man/man1/fk-perft.1")
    has "$page" $'.Dt FK-PERFT 1\n'
    has "$page" $'.Nm fk-perft\n'
    has "$page" '$ fk-perft --work parts.epd | fk-perft --sum'
    same "$(grep -rE '(^\$|\||Xr) (analyse|play|perft|validate|convert|pick|solve) ' "$INSTALLED/share/man")" ''
}

@test "completion offers options, games and formats" {
    offered() {
        # shellcheck source=/dev/null
        source "$INSTALLED/share/bash-completion/completions/$1"
        complete -p "$1" >/dev/null
        _fairykit "$INSTALLED/bin/$1" "$3" "$2"
        echo "${COMPREPLY[*]}"
    }
    same "$(offered fk-perft fk-perft --di)" --divide
    same "$(offered fk-solve -v go)" goose
    same "$(offered fk-solve -v chess+cub)" chess+cube
    same "$(offered fk-convert --to s)" 'san svg'
    same "$(offered fk-pick --has u)" underpromotion
    same "$(offered fk-validate -q de)" demo.epd
}

@test "DESTDIR and PROGRAM_PREFIX are honoured, and uninstall leaves no file" {
    places=(DESTDIR="$PWD/a stage" PREFIX=/opt/kit PROGRAM_PREFIX=)
    install_from "$BUILT" "${places[@]}"
    solves_demo 'a stage/opt/kit/bin/solve'
    [[ -f 'a stage/opt/kit/share/man/man1/solve.1' ]]
    has "$(<'a stage/opt/kit/lib/pkgconfig/fairykit.pc')" $'\nlibdir=/opt/kit/lib\n'
    make -s -C "$BUILT" uninstall "${places[@]}"
    same "$(find 'a stage' ! -type d)" ''
}

@test "a packager's flags reach the compiler and linker, and a change of them rebuilds" {
    make -s -C "$BUILT"
    make -q -C "$BUILT"
    expect 0 make -n -C "$BUILT" LDFLAGS=-Wl,-z,now
    same "$(grep -c -- '-Wl,-z,now.*bin/' <<<"$output")" 7
    lacks "$output" ' -c '
    expect 0 make -n -C "$BUILT" CC=some-cc CPPFLAGS=-DSOME CFLAGS=-Osome
    has "$(grep 'lib/variants/chess\.c$' <<<"$output")" ' -DSOME -Osome '
    same "$(grep -- ' -c ' <<<"$output" | grep -v '^some-cc ')" ''
    expect 0 make -n -C "$BUILT" ARCH=portable
    lacks "$output" -march
}
