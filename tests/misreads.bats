# Slips and oddities of real files: each is read as it was meant, or refused with its cause.
# shellcheck disable=SC2016 # NAGs begin with $
load helper

KINGS='[FEN "4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 0"]'
FROM_KINGS='position fen 4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1 moves'
ITALIAN='1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5'
SHUFFLED='bqnrnkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNRNKRB'

# usage: gives TEXT FORMAT OUTPUT [STATUS [OPTION ...]]
gives() {
    expect "${4:-0}" convert --to "$2" "${@:5}" < <(printf %b "$1")
    prints "$(printf %b "$3")"
}

# usage: written TEXT [OPTION ...]
written() { expect 0 convert "${@:2}" < <(printf %b "$1"); }

@test "--rejects overwrites nothing unless forced, and never shares a file" {
    cd "$BATS_TEST_TMPDIR"
    echo '1. e4 *' >a.pgn
    echo '1. e5 *' >b.pgn
    for name in validate convert; do
        expect 2 "$name" --rejects ./*.pgn
        says 'only --force allows'
        same "$(<a.pgn)" '1. e4 *'
        expect 2 "$name" --force --rejects a.pgn a.pgn
        expect 2 sh -c "$name --force --rejects both b.pgn >both"
        says 'also standard output'
    done
    expect 1 validate --force --rejects a.pgn b.pgn
    same "$(<a.pgn)" '1. e5 *'
}

@test "a tag that stands twice does not cut a game in two" {
    for gap in '\n' '\n\n'; do
        gives "$KINGS${gap}[Annotator \"x\"]${gap}[Annotator \"y\"]\n\n1. e4 *" san "$FROM_KINGS e4"
    done
    gives "[White \"a\"]\n$KINGS\n[White \"b\"]\n1. e4 *" san "$FROM_KINGS e4"
    says 'with another value'
    written '[Annotator "x"][Annotator "y"] *'
    has "$output" $'[Annotator "x"]\n[Annotator "y"]'
    written '[Annotator "x"][Annotator "y"] *' --to json
    has "$output" '"Annotator":"x; y"'
}

@test "a game with no turns ends at the next block of tags" {
    gives "[Event \"a\"]\n[Site \"b\"]\n\n$KINGS\n[Event \"c\"]\n\n1. e4 *" san "\n$FROM_KINGS e4"
    gives '[Event "a"]\n\n[Site "b"]\n\n[Event "c"]\n\n1. e4 *' san '\ne4'
}

@test "two FEN or Variant tags that differ are an error" {
    gives "$KINGS\n[FEN \"4k3/8/8/8/8/8/8/4K3 w\"] *" san '' 1
    says 'two FEN tags that differ'
    gives '[Variant "duck"][Variant "goose"] *' san '' 1
    says 'two Variant tags that differ'
    gives "[Variant \"zh\"]$KINGS${KINGS}[Variant \"Crazyhouse\"] 1. e4 *" fen '4k3/4p3/8/8/4P3/8/8/4K3[] b - - 0 1'
}

@test "a number that comes back to 1 does not end a game with tags" {
    gives "$KINGS\n\n0. Kd1 Kd8 1. e4 *" san "$FROM_KINGS Kd1 Kd8 e4"
    says_nothing
    gives '0. Nf3 Nf6 1. e4\n1. d4' san 'Nf3 Nf6 e4\nd4'
    gives '[Event "a"]\n1. e4 e5\n1. d4 *' san 'e4 e5 d4'
    says 'the numbers start again'
}

@test "an unclosed comment never swallows the next game" {
    local next
    for next in '1-0\n[Event "b"]\n\n1. d4 {resigns} 1-0' '\n[Event "b"]\n1. d4 {resigns} 1-0' \
        '1-0 [Event "b"] 1. d4 {resigns} 1-0' '1-0\n\n1. d4 {resigns} 1-0' '\n[Event "b"]\n1. d4 *'; do
        gives "[Event \"a\"]\n\n1. e4 {oops e5 $next" san d4 1
        says ':3:7: error: game 1: this comment is never closed'
    done
    gives '1. e4 {oops e5 2. Nf3 {good} e6 *' san 'e4 e6'
    says 'may have lost its }'
    gives '1. e4 {see {this} e5} c5 *' san '' 1
}

@test "forfeits and penalties keep their games, and add no turn" {
    while read -r meant result; do
        for end in "$result" "$result {no show}" '' "$meant"; do
            written "[Result \"$result\"]\n\n$ITALIAN $end\n\n[Event \"next\"]\n1. d4 *"
            has "$output" "[Result \"$meant\"]"$'\n'"[Points \"$result\"]"
            has "${output//' { no show }'/}" "$ITALIAN $meant"
            says warning
        done
        expect 0 validate <<<"[Result \"$result\"]"$'\n\n'"$result"
    done <<'END'
* 0-0
* 1/2-0
* 0-½
* -/-
1-0 +/-
0-1 -:+
1-0 + - -
1-0 1F-0F
1-0 1-0 ff
1/2-1/2 1/2 - 1/2
END
    written "$ITALIAN 1/2-0" --strip tags
    has "$output" "$ITALIAN { 1/2-0 } *"
    written "$ITALIAN 0-1 (forfeit)" --strip tags
    has "$output" "$ITALIAN { forfeit } 0-1"
}

@test "a last 0-0 is castling where a number or another result says so" {
    gives "[Result \"0-0\"] $ITALIAN 4. 0-0 0-0 0-0" san 'e4 e5 Nf3 Nf6 Bc4 Bc5 O-O O-O'
    gives "[Result \"1-0\"] $ITALIAN 4. 0-0 0-0" san 'e4 e5 Nf3 Nf6 Bc4 Bc5 O-O O-O'
    says_nothing
    gives "[Event \"a\"] $ITALIAN 0-0" san 'e4 e5 Nf3 Nf6 Bc4 Bc5 O-O'
    says 'taken for castling'
}

@test "a turn that either side could play is not given to the other in silence" {
    local board='r3k2r/8/8/8/8/8/8/R3K2R'
    gives "[FEN \"$board w KQkq\"] 1... O-O *" fen '' 1
    says "its dots make it Black's"
    gives "[FEN \"$board b KQkq\"] 1. O-O *" fen 'r4rk1/8/8/8/8/8/8/R3K2R w KQ - 1 2'
    says "taken for Black's"
    gives '1... e4 *' san e4
}

@test "no part of a FEN is passed over" {
    local rest board=r3k3/8/8/8/8/8/8/4K2R
    for rest in 'w Kq - 0 1 +1+0' 'w Kq - 0 1 7' 'w Kq - [Nn] 0 1' 'w Kq - 0 1 e4' 'w Kq E3 5 9' \
        'w Kq E3' 'w Kq none 5 9' 'w none no 5 9' 'w Kq - 5 9 hmvc 6;' 'w Kq - fmvn 2; fmvn 3;' \
        'w Kq - variant duck; variant goose;' 'w Kq - variant;'; do
        gives "$board $rest" fen '' 1
        expect 1 perft -f "$board $rest" 1
    done
    gives "$board w Kq - 0 1 1-0\n$board w Kq - 0 1; 7" fen "$board w Kq - 0 1\n$board w Kq - 0 1"
}

@test "rights that name files choose the 960 form of the game" {
    gives "$SHUFFLED w GDgd - 0 1" epd "$SHUFFLED w KQkq - variant \"chess960\";"
    says_nothing
    written "[Variant \"From Position\"][FEN \"$SHUFFLED w GDgd - 0 1\"] 1. O-O *"
    has "$output" '[Variant "chess960"]'
    written "[Variant \"Crazyhouse\"][FEN \"${SHUFFLED}[] w GDgd - 0 1\"] 1. O-O *"
    has "$output" $'[Variant "Crazyhouse"]\n[SetUp "1"]\n'"[FEN \"${SHUFFLED}[] w GDgd - 0 1\"]"
    written "$output" --to json
    has "$output" '"variant":"crazyhouse960"'
    expect 0 perft -f "$SHUFFLED w GDgd - 0 1" 1
    prints 21
    gives 'r3k2r/8/8/8/8/8/8/R3K2R w HAha -' epd 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq -'
}

@test "a tag that only says that the start is unusual leaves the game to -v" {
    written "[Variant \"From Position\"]$KINGS 1. e4,a3 *" -v duck
    has "$output" '[Variant "duck"]'
    says_nothing
}

@test "a slip that loses no turn costs a warning" {
    local tag
    for tag in '[White "Ann]' '[White "Ann' '[White "Ann"' '[White Ann]' '[White Ann"]' "[White 'Ann']"; do
        written "[Event \"a\"]\n$tag\n$KINGS\n\n1. e4 *"
        has "$output" '[White "Ann"]'
        has "$output" '[SetUp "1"]'
        says 'warning: game 1: this tag lacks'
    done
    gives "[White \"Ann] $KINGS 1. e4 *" san "$FROM_KINGS e4"
    gives '[White "Ann] 1. e4 *' san e4
    gives '[White "Ann 1. e4 *' san '' 1
    gives '[Event "a"]}\n1. e4 {good}} e5 } *\n}\n1. d4 *' san 'e4 e5\nd4'
    says 'closes no comment'
    gives '[Event "a"]\0\0\0\0\n1. e4\0\0\0\0\r\ne5\xff\xff\n2. Nf3 *\0\0\0\n\0\0[Event "b"] 1. d4 *\0\0' san 'e4 e5 Nf3\nd4'
    says 'pad a line'
    gives 'k7/8/8/8/8/8/8/K7 b\0\0\n' fen 'k7/8/8/8/8/8/8/K7 b - - 0 1'
    gives '1. e4 \0 Nf3 *' san '' 1
}

@test "an unknown variant is reported once for each file, with a count" {
    cd "$BATS_TEST_TMPDIR"
    { repeated 1500 $'[Variant "xyzzy"] 1. e4 *\n1. d4 *\n' && echo '[Variant "gose"] *'; } >a
    expect 1 validate -q a a
    same "$stderr" "$(repeated 2 "a:1:11: error: game 1: unknown variant 'xyzzy' (1500 games in all)
a:3001:11: error: game 3001: unknown variant 'gose'; the nearest is goose
")"
}

@test "a Variant tag keeps its spelling, and a Chess960 game its FEN" {
    written '[Variant "fischerandom"] 1. e4 *'
    has "$output" $'[Variant "fischerandom"]\n[SetUp "1"]\n[FEN "rnbqkbnr/'
    written '[Variant "Standard"] 1. e4 *'
    has "$output" '[Variant "Standard"]'
}

@test "a sign after Black's turn is Black's NAG" {
    written '1. e4→ e5→ 2. Nf3 ↑ Nc6 ↑ (2... d6 ⨀) 3. Bb5 ⨀ a6 $40 *' --strip tags
    has "$output" '1. e4 $40 e5 $41 2. Nf3 $36 Nc6 $37 (2... d6 $23) 3. Bb5 $22 a6 $40 *'
}

@test "a game that lichess has gets its tag" {
    written '1. e4 *' -v koth
    has "$output" '[Variant "King of the Hill"]'
    written '1. e4 *' -v king-of-the-hill+roc
    has "$output" '[Variant "king-of-the-hill+roc"]'
}

@test "in Duck the duck's square may tell a piece from its rival" {
    local start='d4,a3 d5,a6 Nf3,a3 Nf6,a6' coordinates='d2d4,d4a3 d7d5,d5a6 g1f3,f3a3 g8f6,f6a6'
    gives "$start Nd2,b1" uci "$coordinates b1d2,d2b1" 0 -v duck --strict
    gives "$start Nd2,f3" uci "$coordinates f3d2,d2f3" 0 -v duck --strict
    gives "$start Nbd2,b1\n$start Nbd2,b3" san "$start Nd2,b1\n$start Nbd2,b3" 0 -v duck
    gives "$start Nd2,b3" san '' 1 -v duck
    says ambiguous
    local goose='position fen 4k3/8/8/8/6@*/5N2/8/1N2K3 w - - 0 1 moves'
    gives "$goose Nbd2,b1" san "$goose Nbd2,b1" 0 -v goose
    gives "$goose Nd2,b1" san '' 1 -v goose
}

@test "in a record of Duck a king's capture has the duck's step" {
    local start='e4,a3 f6,a6 Qh5,a3 a6,b3' last
    gives "$start Qxe8,c4" san "$start Qxe8,c4" 0 -v duck --strict
    for last in 'Qxe8#' 'Qxe8#,h5' 'Qxe8,b3' h5e8; do
        gives "$start $last" san "$start Qxe8,h5" 0 -v duck
    done
    written "$start Qxe8,c4" -v duck --to uci
    has "$output" ' h5e8,e8c4'
    written "$start Qxe8,c4" -v duck --to json
    has "$output" '"san":"Qxe8,c4","uci":"h5e8,e8c4"'
    start='position fen 4k3/8/8/8/6@*/8/4Q3/4K3 w - - 0 1 moves'
    gives "$start Qxe8,c4" san "$start Qxe8#" 0 -v goose
}

@test "PGN4 may have & before the duck" {
    gives '[Variant "FFA"]\n[RuleVariants "DuckChess"]\n\n1. g5-g7&Θ-g9 .. h10-h8&Θg9-h10' san 'd4,d6 e5,e7'
}

@test "convert writes nothing that it could not read back" {
    gives "$(for ((i = 0; i < 1000; i++)); do echo "[T$i \"\"]"; done) *" pgn '' 1
    gives '[FEN "4k3/8/8/8/8/8/8/4K3 b - - 0 999999999"] Kd8 *' fen '' 1
    written '[Event "a"] 1. e4 ; 1-0 [Event "b"] {\ne5 *'
    gives "$output" san 'e4 e5'
    says_nothing
}
