# Gives the commands in a manual page their installed names. The Makefile fills in @PREFIX@.
s/^\.(Nm|Dt|Xr) (analyse|play|perft|validate|convert|pick|solve)( |$)/.\1 @PREFIX@\2\3/
s/^\.Dt (ANALYSE|PLAY|PERFT|VALIDATE|CONVERT|PICK|SOLVE) /.Dt @CAPITAL_PREFIX@\1 /
s/ (Nm|Xr) (analyse|play|perft|validate|convert|pick|solve)( |$)/ \1 @PREFIX@\2\3/g
s/^\.Dl (\$ )?(analyse|play|perft|validate|convert|pick|solve) /.Dl \1@PREFIX@\2 /
/^\.Dl /s/\| (analyse|play|perft|validate|convert|pick|solve) /| @PREFIX@\1 /g
/^\.Bd -literal/,/^\.Ed/{
s/(^\$ |^ *|[|;&] |\$\(|bin\/)(analyse|play|perft|validate|convert|pick|solve)( |:|$)/\1@PREFIX@\2\3/g
s/ (analyse|play|perft|validate|convert|pick|solve) -/ @PREFIX@\1 -/g
}
