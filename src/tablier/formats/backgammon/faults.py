"""What can be wrong with a match file or a position's id. The page has a sentence for each fault."""

from tablier.formats.errors import FileFault
from tablier.games.errors import Fault


class MatchFault(FileFault):
    TOO_MANY_LINES = "a text match may have at most {most} lines", "too_large"
    TOO_MANY_PROPERTIES = "an SGF file may have at most {most} properties", "too_large"
    TOO_MANY_GAMES = "a file may have at most {games} games and {turns} turns", "too_large"
    TOO_MANY_TURNS = "a game may have at most {most} turns", "too_large"

    XG_FILE = (
        "this is a binary eXtreme Gammon file (.xg); export the match from there as text (.mat or .txt)",
        "binary_file",
    )
    BGBLITZ_FILE = "this is a BGBlitz file (.bgf); open it in BGBlitz and export it as .mat", "binary_file"
    JAVAFIBS_FILE = (
        "this is a JavaFIBS file; export it as .mat with JavaFIBS's match converter",
        "unsupported",
    )
    GNUBG_TEXT = (
        "this is GNU Backgammon's text of boards and analysis; export the match from there as .mat"
        " ('export match mat FILE'), or save it as .sgf",
        "unsupported",
    )
    NOT_A_MATCH = "no game was found: this is not SGF or JSON, and no line is like 'Game 1'", "no_games"
    NO_MOVES = "the file holds no game with a move in it", "no_games"
    OTHER_JSON = "this JSON holds neither a match nor a game's record", "no_games"
    CUT_OFF = "the file is cut off in the middle of the game", "cut_off"

    SECOND_MATCH = "a second match starts here; give each its own file", "unsupported"
    COLUMNS_CHANGED = "the players have changed columns", "unsupported"
    SET_IN_MID_GAME = "the board or the cube is set in the middle of the game", "unsupported"
    MARKED_ILLEGAL = "the file marks an illegal play here, but gives no roll for it", "unsupported"
    VARIANT = "only backgammon can be read, not {text!a}", "unsupported"
    OTHER_GAME = "this SGF file holds a game other than backgammon", "unsupported"
    UNKNOWN_VERSION = "this file has a version that this release of Tablier does not know", "unsupported"
    UNKNOWN_FORMAT = "the format must be one of: {formats}", "unsupported"
    BLACK_ON_ROLL = "a .mat file cannot say that Black is on roll before any move; use SGF", "unsupported"

    NO_SCORES = "the names and scores should be here, not {text!a}"
    NO_HEADING = "these moves come before any line like 'Game 1'"
    LONG_LINE = "a line of moves may have at most {most} characters"
    NOT_A_TURN = "{text!a} is not a roll, a cube action or a result"
    NOT_A_MOVE = "{text!a} is not a move such as 13/7"
    SECOND_RESULT = "this game already has a result"
    AFTER_THE_END = "the game was over before this", "game_over"

    NOT_SGF = "{text!a} is not SGF"
    LONG_PROPERTY = "the property {text} is too long"
    NO_POINTS = "the result does not say how many points were won"
    NOT_A_POINT = "{text!a} is not a point", "bad_position"

    NOT_JSON = "this is not JSON: {detail}"
    OTHER_MATCH = "this game is not part of the same match as the others"
    WRONG_WINNER = "the winner is not the one that the record gives"

    OUT_OF_TURN = "it is the other player's turn, so a move is missing or misplaced"
    EITHER_HIT = "either way there hits a checker, and the file does not say which", "unreadable"
    DOUBLE_UNANSWERED = "the double before this roll was neither taken nor dropped"
    NO_DOUBLE = "there is no double to {answer}"
    CUBE_TOO_HIGH = "the cube cannot go above {most}"
    IMPOSSIBLE_POINTS = "a game is won by 1 to {most} points"


class IdFault(Fault):
    XGID_BOARD = "an XGID's board has 26 places, each - or a letter up to O", "bad_position"
    XGID_NUMBERS = "an XGID is a board and then numbers such as :0:0:1:31:0:0:0:7:10"
    POSITION_ID = "a Position ID has 14 letters, digits, + or /, unlike {text!a}"
    TOO_MANY_CHECKERS = "the Position ID {text} gives one side more than {most} checkers"
    MATCH_ID = "a Match ID has 12 letters, digits, + or /, unlike {text!a}"
    IMPOSSIBLE_DICE = "the Match ID {text} holds impossible dice"
    OGID = "an OGID is both sides' checkers and then fields such as :N0N:31:B:R:0:0:7:0"
    SNOWIE = "Snowie's text has 40 fields with ; after each, and a possible cube, score and dice"
    MATCH_OVER = "the match is over: a score has reached its length of {length}"
    ALREADY_WON = "the game is over: one side has borne off every checker"
