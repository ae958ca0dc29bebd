"""Which standard modules the browser has. Tests hold these lists against the real Pyodide."""

# These work whole in the trimmed library, which every site ships.
TRIMMED = frozenset(
    """
    __future__ abc array bisect builtins cmath collections collections.abc contextlib copy dataclasses
    decimal difflib enum fractions functools gc graphlib heapq html itertools json keyword math numbers
    operator random re string sys textwrap time traceback types typing unicodedata urllib.parse
    """.split()  # noqa: SIM905
)

# What those modules, or the interpreter itself, import only when a function needs it.
IMPORTED_LATE = frozenset(
    """
    _ast_unparse _pylong annotationlib encodings.ascii encodings.cp437 encodings.latin_1
    encodings.unicode_escape ipaddress
    """.split()  # noqa: SIM905
)

# These are seldom imported, and their source is smaller than their bytecode.
SHIPPED_AS_SOURCE = frozenset({"_ast_unparse.py", "_colorize.py", "html/entities.py", "traceback.py"})

# Pyodide's start tries these and does without them, so the trimmed library leaves them out.
OPTIONAL_AT_START = frozenset({"bz2", "compression", "lzma", "ssl"})

# Every top-level module that imports in Pyodide with the whole library.
WHOLE = frozenset(
    """
    __future__ abc annotationlib argparse array ast asyncio atexit base64 bdb binascii bisect builtins bz2
    cProfile calendar cmath cmd code codecs codeop collections colorsys compileall compression concurrent
    configparser contextlib contextvars copy copyreg csv ctypes dataclasses datetime decimal difflib dis
    doctest email encodings enum errno faulthandler fcntl filecmp fileinput fnmatch fractions ftplib
    functools gc genericpath getopt getpass gettext glob graphlib gzip hashlib heapq hmac html http imaplib
    importlib inspect io ipaddress itertools json keyword linecache locale logging lzma mailbox marshal math
    mimetypes mmap modulefinder multiprocessing netrc ntpath nturl2path numbers opcode operator optparse os
    pathlib pdb pickle pickletools pkgutil platform plistlib poplib posix posixpath pprint profile pstats
    pty py_compile pyclbr pydoc pyexpat queue quopri random re reprlib rlcompleter runpy sched secrets
    select selectors shelve shlex shutil signal site smtplib socket socketserver sqlite3 sre_compile
    sre_constants sre_parse ssl stat statistics string stringprep struct subprocess symtable sys sysconfig
    tabnanny tarfile tempfile termios textwrap threading time timeit token tokenize tomllib trace traceback
    tracemalloc tty types typing unicodedata unittest urllib uuid warnings wave weakref webbrowser wsgiref
    xml xmlrpc zipapp zipfile zipimport zlib zoneinfo
    """.split()  # noqa: SIM905
)
