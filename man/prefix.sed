# Gives the commands in a manual page their installed names. The Makefile fills in @PREFIX@.
s/^\.(Nm|Dt|Xr) (perft|validate|convert|pick|solve)( |$)/.\1 @PREFIX@\2\3/
s/^\.Dt (PERFT|VALIDATE|CONVERT|PICK|SOLVE) /.Dt @CAPITAL_PREFIX@\1 /
s/ (Nm|Xr) (perft|validate|convert|pick|solve)( |$)/ \1 @PREFIX@\2\3/g
s/^\.Dl (\$ )?(perft|validate|convert|pick|solve) /.Dl \1@PREFIX@\2 /
/^\.Bd -literal/,/^\.Ed/{
s/(^\$ |^ *|[|;&] |\$\(|bin\/)(perft|validate|convert|pick|solve)( |:|$)/\1@PREFIX@\2\3/g
s/ (perft|validate|convert|pick|solve) -/ @PREFIX@\1 -/g
}
