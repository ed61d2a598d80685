# Runs the examples in README.md and the manual.
#
# In a ```console or literal block, a line that starts with "$ " is a command, which goes on after a
# final \ or |. The lines after it are what it prints on both streams, and "..." stands for any
# lines. "$ cat FILE" makes the file where there is none. A page's examples share a directory.
load helper

# Prints the blocks, each with a "$ :" at its end, and without what precedes their first command.
sessions_of() {
    awk '/^(\.Bd -literal|```console)/ { inside = 1; started = 0; next }
        /^(\.Ed|```)/ { if (inside && started) print "$ :"; inside = 0 }
        inside && /^(\\&)?\$ / { started = 1 }
        inside && started' "$1" | if [[ $1 == *.md ]]; then cat; else without_roff; fi
}

without_roff() {
    sed -e 's/\\&//g; s/\\-/-/g; s/\\(aq/'\''/g; s/\\(dq/"/g; s/\\(ha/^/g; s/\\(ti/~/g' \
        -e 's/\\(`u/ù/g; s/\\('\''i/í/g; s/\\e/\\/g'
}

# Succeeds where the lines of GOT are those of SHOWN, in which "..." stands for any.
# usage: matches GOT SHOWN
matches() {
    local rest=$'\n'$1$'\n' shown=$'\n'$2$'\n' gap=$'\n...\n' piece is_first=1
    while [[ $shown == *"$gap"* ]]; do
        piece=${shown%%"$gap"*}
        [[ $rest == "$piece"$'\n'* || (! $is_first && $rest == *"$piece"$'\n'*) ]] || return
        rest=$'\n'${rest#*"$piece"$'\n'} shown=$'\n'${shown#*"$gap"} is_first=
    done
    [[ $rest == "$shown" || (! $is_first && $rest == *"$shown") ]]
}

# usage: try_example COMMAND SHOWN
try_example() {
    local got shown
    if [[ $1 =~ ^cat\ ([^ ]+)$ && ! -e ${BASH_REMATCH[1]} ]]; then
        printf '%s' "$2" >"${BASH_REMATCH[1]}"
    fi
    got=$(timeout 120 bash -c "$1" 2>&1 </dev/null | sed 's/ *$//')
    shown=$(printf '%s' "$2")
    matches "$got" "$shown" || same "\$ $1"$'\n'"$got" "\$ $1"$'\n'"$shown"
}

# Adds to $examples.
try_page() {
    local line command='' shown='' failed=0 top=$PWD
    cd "$(mktemp -d "$BATS_TEST_TMPDIR/page.XXXXXX")" || return
    ln -s "$top/testdata" testdata
    ln -s "$(dirname "$(command -v perft)")" bin
    while IFS= read -r line; do
        if [[ $command == *[\\\|] ]]; then
            command+=$'\n'$line
        elif [[ $line != '$ '* ]]; then
            shown+=$line$'\n'
        else
            if [[ $command && $command != : ]]; then
                ((++examples))
                try_example "$command" "$shown" || failed=1
            fi
            command=${line#'$ '} shown=
        fi
    done < <(sessions_of "$top/$1")
    cd "$top" || return
    ((failed == 0)) || { echo "in $1" && return 1; }
}

@test "examples: a gap stands for any lines, and nothing else is forgiven" {
    matches $'a\nb\nc\nd' $'a\n...\nc\n...'
    matches $'a\nb' $'...\nb'
    run ! matches $'a\nb' 'a'
    run ! matches $'a\nb\nc' $'b\n...'
    run ! matches $'a\nbb' $'a\n...\nb'
}

@test "examples: the README's" {
    examples=0
    try_page README.md
    ((examples > 0))
}

@test "examples: the manual's" {
    examples=0 wrong=0
    for page in man/*.[1-9]; do
        try_page "$page" || wrong=1
    done
    ((examples > 0 && wrong == 0))
}
