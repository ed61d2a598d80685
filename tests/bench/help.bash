# The rows for long help and series play. LONG_HELP names an EPD file to replace long-help.epd.

# usage: for_popeye OPTIONS FILE
for_popeye() {
    convert --to popeye "$2" | sed "/^Option /s/Variations/NoBoard $1/" >"$work/popeye.txt"
}

# usage: long_help_row NAME TARGET FILE PEER POPEYE_OPTIONS
long_help_row() {
    wanted "$1" || return 0
    for_popeye "$5" "$3"
    from=$work/popeye.txt clock_peer "$3" "${POPEYE:-popeye}" -maxmem "${HASH_MEGABYTES}M"
    clock "${SOLVE[@]}" -j1 "$3"
    row "$1" "$(problems_in "$3")" solved "$4" "$peer" "$2"
}

# Popeye's intelligent mode knows no Falcon, and its plain one is cut off: that ratio is a least one.
long_help_rows() {
    local problems=$here/problems
    long_help_row 'solve long help play' 5 "${LONG_HELP:-$problems/long-help.epd}" \
        'popeye, intelligent' Intelligent
    long_help_row 'solve long series play' 10 "$problems/long-series.epd" \
        'popeye, intelligent' Intelligent
    long_help_row 'solve h#5 and h#6, Falcon and Hunter' 100 "$problems/long-help-falcon.epd" \
        'popeye, 20 s at most' 'MaxTime 20'
    threads_row 'solve one long helpmate -j2' 1 solved 1.6 "${SOLVE[@]}" \
        "$problems/long-help-hard.epd"
}
