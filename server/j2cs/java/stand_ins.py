"""What `grammar_gaps` writes in place of Java that the grammar rejects. The resolver recognises it in the tree."""

MODULE_IMPORT = "$odule."
SUPER_CALL = "$uper"
THIS_CALL = "$his"
PATTERN_DOT = "$"
