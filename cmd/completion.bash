# Bash completion for fairykit's commands. Options and games come from the command itself.

_fairykit_variants() {
    local program=$1 word=$2
    if [[ $word == *+* ]]; then
        "$program" --list-variants | awk -v game="${word%+*}" '/^\+/ { print game $1 }'
    else
        "$program" --list-variants | awk 'NF == 0 { exit } { print $1 }'
    fi
}

# Prints the words that may stand here, and fails where a file's name may.
_fairykit_choices() {
    local program=$1 word=$2 previous=$3
    case $previous in
    -v | --variant) _fairykit_variants "$program" "$word" ;;
    --from) echo pgn san uci fen epd popeye pgn4 ;;
    --to)
        if [[ $program == *solve ]]; then
            echo text pgn popeye
        else
            echo pgn san uci fen epd moves json popeye text svg html latex
        fi
        ;;
    --letters | --out-letters) echo en de fr es it nl figurine problem ;;
    --strip) echo comments nags variations tags ;;
    --has) echo drop castling en-passant promotion underpromotion ;;
    --ending) echo checkmate stalemate repetition fifty-moves dead ;;
    --table | --by) echo Event Site Date Round White Black Result ECO turns ending fen variant next ;;
    --material | --men | --opening | --player | --position | --tag | --turns) ;;
    --white | --black) echo human computer random && compgen -c -- "$word" ;;
    --engine) compgen -c -- "$word" ;;
    --depth | --engine-nodes | --engine-time | --games | --lines | --nodes | --seed) ;;
    --max-flights | --max-solutions | --non-trivial | --solutions | --threat | -maxmem | -maxtime) ;;
    --starts) echo white black ;;
    --encoding) echo UTF-8 UTF-16 ISO-8859-1 WINDOWS-1251 WINDOWS-1252 ;;
    -[fjms] | --fen | --game | --hash | --jobs | --max-depth | --moves | --split | --stipulation | --time) ;;
    *) [[ $word == -* ]] && "$program" --help | grep -E '^ +-' | grep -oE -- '--[a-z-]+' ;;
    esac
}

_fairykit() {
    local previous=$3 choices
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
    if choices=$(_fairykit_choices "$1" "$2" "$previous"); then
        mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$2")
    else
        mapfile -t COMPREPLY < <(compgen -f -- "$2")
    fi
}

complete -o filenames -F _fairykit @COMMAND@
