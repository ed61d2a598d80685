# Outside engines: perft --engine, and play against them.
load helper

FAULTY='tests/engines/faulty.sh'
PAWNS='7k/3p4/8/4P3/8/8/8/K7 b - - 0 1'

# usage: forfeits FAULT CAUSE
forfeits() {
    expect 0 play --games 2 --nodes 1 --black "$FAULTY $1"
    says "game 1: Black forfeits: Faulty \"1.0\" $2"
    says "game 2: White forfeits: Faulty \"1.0\" $2"
    says 'fairykit: +2 =0 -0'
    validate --strict -q <<<"$output"
}

@test "perft --engine: finds the turn that an engine lacks, and the way there" {
    expect 1 perft --engine "$FAULTY forgets" -f "$PAWNS" 2
    prints "fen: 7k/8/8/3pP3/8/8/8/K7 w - d6 0 2
moves: d7d5
missing: e5d6"
    says 'Faulty "1.0" has other turns than the legal ones'
    expect 0 perft --engine "$FAULTY forgets" -f "$PAWNS" 1
    prints 'Faulty "1.0" agrees: 5'
}

@test "perft --engine: names turns that are illegal or listed twice" {
    expect 1 perft --engine "$FAULTY invents" 2
    has "$output" 'illegal: e1e8'
    expect 1 perft --engine "$FAULTY repeats" --json -m e4 1
    has "$output" '"agrees":false,"fen":"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"'
    has "$output" '"moves":[],"missing":[],"illegal":[],"repeated":["a7a5"]'
}

@test "perft --engine: tells the engine the game and the variant file" {
    expect 0 perft --engine 'analyse --uci' -v goose 1
    prints "fairykit agrees: $(perft -v goose 1)"
    expect 0 perft --engine 'analyse --uci' --variant-file tests/bench/variants.ini -v orient 3
    expect 0 perft --engine 'analyse --uci' -v chess+mule 2
    expect 0 perft --engine 'analyse --uci' -v chess960 -f 'rk5r/8/8/8/8/8/8/RK5R w KQkq' 2
}

@test "perft --engine: finds no fault in Stockfish" {
    PATH+=:/usr/games
    command -v stockfish >/dev/null || skip 'stockfish is not installed'
    expect 0 perft --engine stockfish -f 'r3k2r/1P6/8/2pP4/8/8/6p1/R3K2R w KQkq c6' 4
    expect 0 perft --engine stockfish -v chess960 -f 'rk5r/8/8/8/8/8/8/RK5R w KQkq' 3
}

@test "perft --engine: gives up on an engine that dies, stalls or floods" {
    expect 1 perft --engine "$FAULTY dies" 2
    says 'died, with exit status 3, at depth 2 from rnbqkbnr/'
    for fault in stalls floods babbles; do
        expect 1 perft --engine "$FAULTY $fault" --engine-time 0.1 2
        says stalled
    done
}

@test "engines: a command is split into words, and no shell sees it" {
    cp "$FAULTY" "$BATS_TEST_TMPDIR/an engine"
    expect 0 perft --engine "'$BATS_TEST_TMPDIR/an engine' \"forgets\"" -f "$PAWNS" 1
    expect 1 perft --engine "$FAULTY dies ; touch $BATS_TEST_TMPDIR/made" 1
    [[ ! -e $BATS_TEST_TMPDIR/made ]]
    expect 2 perft --engine no-such-engine 1
    says "cannot run the engine 'no-such-engine'"
}

@test "engines: one that does not list the game is refused" {
    expect 2 play -v duck --games 2 --black "$FAULTY dies"
    prints ''
    says 'does not play duck'
}

@test "play: an engine that dies or plays an illegal turn loses, and the match goes on" {
    forfeits dies 'died, with exit status 3'
    forfeits crashes 'died of signal 15'
    forfeits cheats "played the illegal turn 'e2e5}\\x1b'"
    forfeits passes "played the illegal turn '0000'"
}

@test "play: an engine that stalls loses" {
    expect 0 play --time 0.01 --white "$FAULTY stalls"
    has "$output" '0-1'
    says stalled
}

@test "play: the computer meets itself through UCI, in a game from a file" {
    expect 0 play --variant-file tests/bench/variants.ini -v grasshoppers --games 2 --depth 1 \
        --black 'analyse --uci'
    says 'fairykit (second): +'
    lacks "$stderr" forfeit
    validate --variant-file tests/bench/variants.ini --strict -q <<<"$output"
}
