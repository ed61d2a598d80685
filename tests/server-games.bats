# The games of fairykit-servers(7).
load helper

# usage: refuses GAME FEN TURNS MESSAGE
refuses() {
    expect 1 validate <<<"[Variant \"$1\"]${2:+[FEN \"$2\"]} $3 *"
    says "$4"
}

# usage: ends GAME FEN TURNS ENDING RESULT
ends() {
    expect 0 validate --json -q <<<"[Variant \"$1\"]${2:+[FEN \"$2\"]} $3"
    has "$output" "\"ending\":\"$4\",\"result\":\"$5\""
}

@test "server games: counts agree with Fairy-Stockfish's" {
    expect 0 perft --suite testdata/variants/servers.epd
    has "$output" 'counts checked, 0 wrong'
}

@test "server games: each ends by its own rule" {
    ends three-check '4k3/8/8/8/8/8/8/R3K3 w - - 1+3' 'Ra8#' 'three checks' 1-0
    ends king-of-the-hill '8/8/4k3/8/8/8/8/4K3 b' 'Kd5#' hill 0-1
    ends racing-kings '8/K7/7k/8/8/8/8/8 w' 'Ka8#' 'race won' 1-0
    ends racing-kings '8/K6k/8/8/8/8/8/8 w' 'Ka8 Kh8' 'race drawn' 1/2-1/2
    ends racing-kings '8/K6k/8/8/8/8/8/8 w' 'Ka8 Kh6#' 'race won' 1-0
    ends horde '4k3/4P3/8/8/8/8/8/8 b' 'Kxe7#' 'no men' 0-1
    ends antichess '8/8/8/8/8/1p6/P7/8 w' 'axb3#' 'no men' 0-1
    ends antichess '8/8/8/8/p7/8/P7/8 w' 'a3#' 'no step' 0-1
    ends atomic '' 'Nf3 a6 Ne5 a5 Nxf7#' 'king exploded' 1-0
}

@test "server games: an error names the rule" {
    refuses king-of-the-hill '' 'e3 a6 Ke2 a5 Kd3 a4 Kd4 a3' "over: White's king is on the hill"
    refuses racing-kings '' 'Nc3' 'no move may give check'
    refuses antichess '' 'e3 b5 a3' 'must, and the bishop on f1 can capture on b5'
    refuses atomic '4k3/8/8/8/8/8/4p3/4K3 w' 'Kxe2' 'a king cannot capture'
    refuses atomic '4k3/8/8/8/8/8/R3p3/4K3 w' 'Rxe2' "would destroy the captor's own king"
    refuses seirawan '' 'Nf3/H a6 Nc3/H' 'White has no Hawk left to enter'
    refuses seirawan '' 'Nf3 a6 Nd4/H' 'the knight on f3 has moved'
    refuses seirawan '' 'Nf3 a6 e3 a5 Be2 a4 O-O/H' 'O-O/He1'
    refuses horde '4k3/8/8/8/8/8/8/4K3 w' 'Kd1' 'White has no king'
}

@test "server games: a pawn that leaves the first rank is not taken en passant" {
    expect 0 convert -v horde --to fen <<<'[FEN "4k3/8/8/8/8/1p6/8/P7 w"] a3 *'
    prints '4k3/8/8/8/8/Pp6/8/8 b - - 0 1'
}

@test "server games: both forms of Three-check's FEN are read" {
    for fen in '4k3/8/8/8/8/8/8/4K3 w - - 2+3 4 9' '4k3/8/8/8/8/8/8/4K3 w - - 4 9 +1+0'; do
        expect 0 convert -v three-check --to fen <<<"$fen"
        prints '4k3/8/8/8/8/8/8/4K3 w - - 2+3 4 9'
    done
    expect 1 validate -v three-check <<<'4k3/8/8/8/8/8/8/4K3 w - - 4+3 0 1'
    says 'two counts up to 3'
    expect 1 validate <<<'4k3/8/8/8/8/8/8/4K3 w - - 3+3 0 1'
    says 'is the variant three-check?'
}

@test "server games: gating reads back from coordinates" {
    expect 0 convert -v seirawan --from uci --to san <<<'g1f3h a7a6 e2e3 a6a5 f1e2 a5a4 g1h3 a4a3 h1e1e'
    prints 'Nf3/H a6 e3 a5 Be2 a4 Hh3 a3 O-O/Eh1'
}

@test "server games: #n is a win by the game's own ending" {
    expect 0 solve -v king-of-the-hill --keys -s '#1' -f '7k/8/8/8/8/2K5/8/8 w'
    prints c3d4
    expect 0 solve -v three-check --keys -s '#1' -f '7k/8/8/8/8/8/8/K1B5 w - - 1+3'
    prints c1b2
    expect 0 solve -v atomic --keys -s '#1' -f '6nk/8/8/8/8/8/8/K5R1 w'
    prints g1g8
}
