import sys

from wordhive.cli import start

if sys.argv[1:] == ["--as-child"]:  # See words/child.py, which is too slow to import for its name.
    from wordhive.words.child import serve

    serve()

raise SystemExit(start())
