load helper

KIWIPETE='r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1'
# White's rook can take the king, and the duck then has 61 squares.
KING_EN_PRISE='k7/8/8/8/8/8/8/R3K2* w - - 0 1'

squeezed() { tr -s ' ' <<<"$output" | sed 's/^ //'; }

@test "perft prints the count alone, and 1 at depth 0" {
    expect 0 perft 4
    prints 197281
    says_nothing
    expect 0 perft 0
    prints 1
}

@test "perft gives one count with any table and any threads" {
    for flags in '--hash 0 -j1' '--hash 0 -j3' '--hash 1 -j1' '--hash 1 -j4'; do
        # shellcheck disable=SC2086
        expect 0 perft $flags -f "$KIWIPETE" 5
        prints 193690690
    done
}

@test "perft -m plays SAN, coordinates and numbered turns" {
    expect 0 perft -f 'rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2' 3
    wanted=$output
    for turns in 'e4 e5 Nf3' 'e2e4 e7e5 g1f3' '1. e4 e5 2.Nf3'; do
        expect 0 perft -m "$turns" 3
        prints "$wanted"
    done
    expect 0 perft -m '' 1
    prints 20
}

@test "perft names the place of a bad turn or position" {
    expect 1 perft -m 'e4 e5 Ke3' 1
    prints ''
    says '-m:1:7: error: Ke3: '
    expect 1 perft -f '4k3/8/8/8/8/8/8/4K3 x' 1
    says '-f:1:21: error: '
}

@test "perft refuses a right that the board rules out" {
    expect 1 perft -f '4k3/8/8/8/8/8/8/4K3 w K -' 1
    prints ''
}

@test "perft --divide is sorted, in Stockfish's format" {
    expect 0 perft --divide -f 'k7/8/8/8/8/8/P7/K7 w - -' 2
    prints $'a1b1: 3\na1b2: 3\na2a3: 3\na2a4: 3\n\nNodes searched: 12'
    expect 0 perft --divide 0
    prints $'\nNodes searched: 1'
    expect 0 perft --divide -m 'f3 e5 g4 Qh4' 1
    prints $'\nNodes searched: 0'
}

@test "perft --divide has a line for each square of the bird after a king's capture" {
    for depth in 2 1; do
        total=$(perft -v duck -f "$KING_EN_PRISE" "$depth")
        expect 0 perft -v duck -f "$KING_EN_PRISE" --divide "$depth"
        same "$(grep -c "^a1a8,a8[a-h][1-8]: $((2 - depth))$" <<<"$output")" 61
        same "${lines[-1]}" "Nodes searched: $total"
    done
}

@test "perft --divide adds up to the count in every game" {
    for game in $(games); do
        expect 0 perft -v "$game" --divide 2
        same "$game ${lines[-1]}" "$game Nodes searched: $(perft -v "$game" 2)"
        same "$(cut -d: -f1 <<<"$output" | sort | uniq -d)" ''
    done
}

@test "perft --perftree speaks the debugger's protocol" {
    expect 0 perft --perftree 1 'k7/8/8/8/8/8/P7/K7 w - - 0 1' 'a2a4 a8b8'
    prints $'a1a2 1\na1b1 1\na1b2 1\na4a5 1\n\n4'
}

@test "perft --stats agrees with the published table for the start" {
    expect 0 perft --stats 5
    same "$(squeezed)" 'depth nodes captures e.p. castles promotions checks mates drops
1 20 0 0 0 0 0 0 0
2 400 0 0 0 0 0 0 0
3 8902 34 0 0 0 12 0 0
4 197281 1576 0 0 0 469 8 0
5 4865609 82719 258 0 0 27351 347 0'
}

@test "perft --stats agrees with the published table for Kiwipete" {
    expect 0 perft --stats -f "$KIWIPETE" 4
    same "$(squeezed | tail -n +2)" '1 48 8 0 2 0 0 0 0
2 2039 351 1 91 0 3 0 0
3 97862 17102 45 3162 0 993 1 0
4 4085603 757163 1929 128013 15172 25523 43 0'
}

@test "perft --stats counts drops" {
    # A knight may go to 62 squares, and checks from b6 and c7.
    expect 0 perft -v pocket-knight -f 'k7/8/8/8/8/8/8/7K[N] w - -' --stats 1
    same "$(squeezed | tail -n 1)" '1 65 0 0 0 0 2 0 62'
}

@test "perft --json has the count, its division and its table" {
    expect 0 perft --json --divide --stats -f 'k7/8/8/8/8/8/8/7K w' 1
    wanted='{"variant":"chess","fen":"k7/8/8/8/8/8/8/7K w - - 0 1","depth":1,"stats":[{"depth":1,'
    wanted+='"nodes":3,"captures":0,"en_passant":0,"castles":0,"promotions":0,"checks":0,"mates":0,'
    wanted+='"drops":0}],"divide":{"h1g1":1,"h1g2":1,"h1h2":1},"nodes":3}'
    prints "$wanted"
}

@test "perft is exact past 2^64, and refuses to pass 2^128" {
    # The count comes from a walk over the squares of two kings, made apart from this program.
    kings='k7/8/8/8/8/8/8/7K w - -'
    expect 0 perft -f "$kings" 26
    prints 450581244112194226892
    expect 1 perft -f "$kings" 64
    prints ''
}

@test "perft --suite names each line and depth that differs, and goes on" {
    expect 1 perft --suite <<'END'
# a comment
4k3/8/8/8/8/8/8/4K2R w K - ;id "rook" ;D1 15 ;D2 67 ;D3 1
4k3/8/8/8 w - - ;D1 1

4k3/8/8/8/8/8/8/4K2R w K - ;D1 many
4k3/8/8/8/8/8/8/4K2R w K - ;D1 15 ;D65 1
k7/8/8/8/8/8/8/7K[N] w - - ;variant pocket-knight ;D1 65
END
    prints '4 counts checked, 2 wrong'
    says ':2:47: error: "rook", depth 2: counted 66, but D2 says 67'
    says ':2:54: error: "rook", depth 3: counted 1197, but D3 says 1'
    same "$(cut -d: -f2 <<<"$stderr" | xargs)" '2 2 3 5 6'
}

@test "perft --suite reads blocks of id, epd and perft lines" {
    expect 1 perft --suite < <(printf '%s\r\n' '# a comment' 'id a rook' 'epd 4k3/8/8/8/8/8/8/4K2R w K -' \
        'perft 1 15 ' '' '% another' 'perft 2 67' 'epd k7/8/8/8/8/8/8/7K w' 'perft 1 3' 'id lost' 'id typo' \
        'epd k7/8/8/8/8/8/8/7K w' 'preft 1 3' 'epd k7/8/8/8/8/8/8/7X w' 'perft 1 3')
    prints '3 counts checked, 1 wrong'
    says ':7:1: error: "a rook", depth 2: counted 66, but perft 2 says 67'
    same "$(cut -d: -f2,3 <<<"$stderr" | xargs)" '7:1 10:1 13:1 14:21'
}
@test "perft --suite --max-depth skips the deeper counts" {
    expect 0 perft --suite --max-depth 1 <<<'4k3/8/8/8/8/8/8/4K2R w K - ;D1 15 ;D2 1'
    prints '1 count checked, 0 wrong'
}

@test "perft --suite warns of a line with no count, and once of a record that overrides -v" {
    line='k7/8/8/8/8/8/8/7K w - - ;variant chess'
    expect 0 perft -v duck --suite <<<"$line ;D1 3"$'\n'"$line"
    same "$(grep -c overrides <<<"$stderr")" 1
    says ':2:1: warning: the line has no count'
}

@test "perft --suite --json has an object for each line" {
    expect 1 perft --suite --json - <<<$'k7/8/8/8/8/8/8/7K w - - ;id "a" ;D1 4\n8/8 w ;D1 1'
    has "${lines[0]}" '"line":1,"verdict":"differs","id":"a",'
    has "${lines[0]}" '"counts":[{"depth":1,"expected":4,"nodes":3}]}'
    has "${lines[1]}" '"line":2,"verdict":"error"}'
}

@test "perft -f does not pass over turns that follow the FEN" {
    expect 1 perft -f 'k7/8/8/8/8/8/8/K7 w - - 0 1 moves a1b1' 1
    prints ''
    says 'give the turns with -m'
}

@test "perft --split writes each distinct position once" {
    same "$(perft --split 3 3 | wc -l)" 5362
    same "$(perft --split 4 4 | wc -l)" 72078
}

@test "perft --split refuses a depth far past its limit without filling the levels below" {
    for depth in 7 20; do
        expect 1 perft --split "$depth" 20
        prints ''
        says 'try --split 6'
    done
}

pipeline() { perft "$@" | perft --work | perft --sum; }

@test "the split pipeline gives the direct count in every game" {
    for game in $(games); do
        expect 0 pipeline -v "$game" --split 1 2
        same "$game $output" "$game $(perft -v "$game" 2)"
    done
}

@test "the split pipeline is right where games end on the way" {
    for split in 0 1 2; do
        expect 0 pipeline -v duck -f "$KING_EN_PRISE" --split "$split" "$((split > 0 ? split : 1))"
        prints "$(perft -v duck -f "$KING_EN_PRISE" "$((split > 0 ? split : 1))")"
    done
    expect 0 pipeline -m 'f3 e5 g4 Qh4' --split 2 3
    prints 0
}

@test "the split pipeline runs under GNU parallel" {
    needs parallel
    perft -f "$KIWIPETE" --split 2 4 |
        PARALLEL_HOME=$BATS_TEST_TMPDIR parallel --pipe -j3 -N300 perft --work >"$BATS_TEST_TMPDIR/done"
    expect 0 perft --sum "$BATS_TEST_TMPDIR/done"
    prints 4085603
}

@test "perft --sum takes any order, and refuses a broken set" {
    cd "$BATS_TEST_TMPDIR"
    perft --split 1 3 >parts
    perft --work parts >counted
    expect 0 perft --sum --json <(sort -r counted)
    prints '{"parts":20,"nodes":8902}'

    refused() {
        expect 1 perft --sum
        prints ''
        says "$1"
    }
    refused '2 of the 20 parts are missing: 3, 20' < <(sed '3d;$d' counted)
    refused 'part 5 is repeated' < <(sed 5p counted)
    refused 'part 1 has no count' <parts
    refused 'cut short' < <(sed '$s/.;$//' counted)
    refused 'another split' < <(sed '$d' counted && perft --split 1 2 | perft --work | tail -n 1)
    refused 'no parts' </dev/null
}

@test "perft --sum is exact past 2^64, and refuses to pass 2^128" {
    part() { echo "k7/8/8/8/8/8/8/7K w - - job 1; part $1/2; times $2; depth 1; D1 $3;"; }
    two_to_64=18446744073709551616
    expect 0 perft --sum <(part 1 "$two_to_64" 1000 && part 2 1 7)
    prints 18446744073709551616007
    expect 1 perft --sum <(part 1 "$two_to_64" "$two_to_64" && part 2 1 7)
    prints ''
    says '128 bits'
}

@test "perft refuses options that do not go together" {
    for flags in '' '1 2' '--suite --sum' '--suite --divide' '--work -m e4' '--max-depth 2 3' \
        '--split 3 2' '--split 1 2 --json' '--perftree 1' '-m e4 -m e5 1'; do
        # shellcheck disable=SC2086
        expect 2 perft $flags
        prints ''
        says 'perft --help'
    done
}

@test "--suite --json gives an id without its escapes" {
    expect 0 perft --suite --json <<<'8/8/8/8/8/8/8/K6k w - - id "a \"b\""; D1 3;'
    has "$output" '"id":"a \"b\"",'
}

@test "-m refuses a game with a start of its own" {
    expect 1 perft -m '[FEN "4k3/8/8/8/8/8/4P3/4K3 w"] 1. e4' 1
    says 'give the position with -f'
}
