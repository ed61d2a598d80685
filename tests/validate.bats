load helper

MATE='1. f3 e5 2. g4 Qh4#'

# usage: refuses TEXT MESSAGE [OPTION ...]
refuses() {
    expect 1 validate -q "${@:3}" <<<"$1"
    says "$2"
    says ' error: '
    prints ''
}

# The warning is the only one, and is an error with --strict.
# usage: warns TEXT MESSAGE
warns() {
    expect 0 validate -q <<<"$1"
    says "$2"
    says ' warning: '
    lacks "$stderr" $'\n'
    refuses "$1" "$2" --strict
}

# usage: repeated COUNT TURNS
repeated() {
    yes -- "$2" | head -n "$1" | tr '\n' ' '
}

@test "validate prints only a total, and with -q nothing" {
    expect 0 validate <<<$'1. e4 e5 *\n1. d4 *'
    prints ''
    same "$stderr" 'validate: 2 records, 3 turns: 2 valid'
    expect 0 validate -q <<<'1. e4 e5 *'
    says_nothing
    expect 1 validate <<<$'1. e5 *\n1. d4+ *'
    says 'validate: 2 records, 1 turn: 1 valid, 1 invalid, 1 warning'
}

@test "validate names the place, the game, the turn and the rule" {
    refuses $'1. e4 *\n\n{é} 1. e4 e5 2. F@e2 *' '<stdin>:3:17: error: game 2, 2. F@e2: ' -v falcon-hunter
    says 'earned no entry'
    refuses '1. Nf3 a6 2. d4 a5 3. Nd2 *' Nbd2
    says Nfd2
}

@test "validate checks every variation, and goes on after a bad one" {
    refuses '1. e4 (1. d4 d5 (1... d4) 2. c4) (1. e5) e5 2. Ke3 *' ':1:23: error: game 1, 1... d4: '
    says ':1:38: error: game 1, 1. e5: '
    says ':1:48: error: game 1, 2. Ke3: '
    refuses '(1. d4) 1. e4 *' 'a variation must follow'
}

@test "validate refuses a turn after the game's end" {
    refuses "$MATE 3. a3 0-1" 'game 1, 3. a3: '
}

@test "validate refuses a position that the rules cannot work with" {
    refuses '8/8/8/8/8/8/8/4K3 w - -' 'position 1: '
    refuses '4k3/8/8/8/8/8/8/4K3 w K -' 'position 1: '
    refuses '[SetUp "1"][FEN "4k3/8/8/8/8/8/4R3/4K3 w - - 0 1"] *' check
}

@test "validate refuses an unknown variant" {
    refuses '[Variant "gooze"] *' ':1:11: error: game 1: '
    says goose
}

@test "validate refuses a result that the board or the other result contradicts" {
    refuses "$MATE 1-0" 'the result is 1-0, but White is checkmated, which is 0-1'
    refuses '[SetUp "1"][FEN "7k/5Q2/6K1/8/8/8/8/8 b"] 1-0' 'Black is stalemated, which is 1/2-1/2'
    refuses '[Variant "duck"] 1. e4,a3 d5,a4 2. Bb5,a3 a6,a4 3. Bxe8# 0-1' "Black's king is captured"
    refuses '[Result "1-0"] 1. e4 0-1' 'the Result tag is 1-0, but the turns end with 0-1'
    refuses '[Result "*"] 1. e4 0-1' 'the Result tag is *'
}

@test "validate warns of check marks, capture marks and move numbers" {
    warns '1. e4 f5 2. Qh5 *' 'has no +'
    warns '1. e4+ *' 'gives no check'
    warns '1. f3 e5 2. g4 Qh4+ 0-1' 'has no #'
    warns '1. Nf3 e5 2. Ne5 *' 'has no x'
    warns '1. Nxf3 *' 'captures nothing'
    warns '1. e4 e5 3. d4 d5 4. c4 *' '2. d4: the move number is written 3.'
    warns '1. e4 e5 2... d4 *' 'the move number is written 2...'
    warns '1. e4 e5 d4 *' '2. d4: the move number is missing'
}

@test "validate warns of what it had to repair" {
    warns '1. e4 e5' 'no result ends the game'
    warns '1 e4 e5 2 d4 *' 'needs a dot'
    warns '1. e4 e5 2. *' 'no turn follows'
    warns '1. e4 +/= *' 'as a NAG'
    warns '1. e4 ½-½' 'export format writes a result'
    warns '1. e4 () *' 'is empty'
    warns '1. e4 (1. d4 1-0) *' 'one result'
    warns '1. e2e4 e7e5 *' coordinates
    warns '[Event "a "b" c"] *' quotes
    warns '[Result "won"] *' 'the Result tag should be'
    warns '[FEN "4k3/8/8/8/8/8/8/4K3 w - - 0 1"] *' SetUp
    warns $'1. e4 *\n{stray}\n[Event "b"] *' 'a comment between games is skipped'
}

@test "validate warns of a null move, but not in a variation" {
    warns '1. e4 -- *' 'a null move in the main line'
    expect 0 validate --strict <<<'1. e4 e5 (1... -- 2. d4) *'
}

@test "validate warns of * for a finished game, and of impossible material" {
    warns "$MATE *" 'the result is *, but White is checkmated'
    warns '4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -' pawns
}

@test "validate warns of play after a fivefold repetition, and not before" {
    expect 0 validate -q --strict <<<"$(repeated 4 'Nf3 Nf6 Ng1 Ng8')"
    warns "$(repeated 4 'Nf3 Nf6 Ng1 Ng8') e4" '9. e4: play goes on after a fivefold repetition'
    warns "e4 e5 Ke2 Ke7 $(repeated 6 'Ke1 Ke8 Ke2 Ke7')" '11. Ke1: play goes on'
    expect 0 validate <<<"$(repeated 4 '-- --') e4"
    says '5. e4: play goes on after a fivefold repetition'
}

@test "validate sees a repetition that runs through captures and drops" {
    local start='position fen 3rk3/8/8/8/8/8/8/R3K3[Nn] w - - moves'
    local cycles
    cycles=$(repeated 4 'N@d4 Rxd4 Ke2 Rd8 Ke1 N@a4 Rxa4 Ke7 Ra1 Ke8 ')
    expect 0 validate -v crazyhouse -q --strict <<<"$start $cycles"
    expect 0 validate -v crazyhouse <<<"$start $cycles Ra2"
    says '21. Ra2: play goes on after a fivefold repetition'
}

@test "validate warns of play after 75 moves, and not before" {
    expect 0 validate -q --strict <<<'position fen 4k3/8/8/8/8/8/8/R3K3 w - - 148 90 moves Ra2 Kd8'
    warns 'position fen 4k3/8/8/8/8/8/8/R3K3 w - - 148 90 moves Ra2 Kd8 Ra3' '91. Ra3: play goes on after 75'
}

@test "validate warns once that records override -v" {
    expect 0 validate -q -j2 -v duck < <(yes '[Variant "goose"] *' | head -n 5000)
    same "$stderr" '<stdin>:1:1: warning: game 1: its own variant, goose, overrides -v duck'
}

@test "validate shows a hundred findings of a record, its error among them" {
    refuses "$(repeated 60 'Nf3+ Nf6+ Ng1+ Ng8+') e5" '121. e5: '
    says 'note: game 1: 142 more are not shown'
}

@test "validate --json has an object for each record" {
    expect 1 validate --json <<<"$MATE 0-1"$'\n[Variant "x"] *\n 1. e4+ e4 *'
    same "${lines[0]}" '{"file":"<stdin>","line":1,"column":1,"record":1,"variant":"chess","verdict":"valid","diagnostics":[],"turns":4,"fen":"rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3","ending":"checkmate","result":"0-1"}'
    has "${lines[1]}" '"variant":null,"verdict":"invalid"'
    has "${lines[1]}" '"turns":0,"fen":null,"ending":null'
    has "${lines[2]}" '[{"severity":"warning","line":3,"column":5,"turn":"1. e4+","message":"'
    has "${lines[2]}" '{"severity":"error","line":3,"column":9,"turn":"1... e4","message":"'
}

@test "validate --letters reads another language, and without it those letters are errors" {
    expect 0 validate --strict --letters de <<<'1. Sf3 e5 2. Sxe5 De7 *'
    refuses '1. Sf3 e5 *' '1. Sf3: '
}

@test "a wrong result is placed rightly after a position command" {
    expect 1 validate <<<'position startpos moves f3 e5 g4 Qh4# 1-0'
    says '<stdin>:1:39: error:'
}

@test "text with no game is an error, and is not counted as a warning too" {
    expect 1 validate --from pgn <<<'hello there'
    lacks "$stderr" warning
}
