"""The chance of winning a match from a score, between equal players.

The figures are the Kazaross-XG2 table, as Michael Petch transcribed it. They come with this notice:
"""

# Copyright (C) 2011 Neil Kazaross
# Copying and distribution of this file, with or without modification, are permitted in any medium without
# royalty provided the copyright notice and this notice are preserved. This file is offered as-is, without
# any warranty.

from math import erf, sqrt

FARTHEST = 25

# The trailer's chances. The rows are for 2 to 25 away, each against 1 away (in the Crawford game) and so on.
_BEFORE_CRAWFORD = """
.32264;
.24924 .40053;
.18564 .3313 .4285;
.15821 .25641 .35205 .42268;
.11269 .2006 .28877 .35715 .43365;
.09276 .15775 .23791 .30076 .37362 .43739;
.0675 .12461 .19532 .25423 .32214 .38364 .4452;
.05598 .09803 .15983 .21201 .2746 .33213 .39146 .44558;
.040725 .076966 .129362 .175941 .232945 .286943 .343717 .396282 .449804;
.033558 .060689 .105583 .146045 .197268 .246573 .299791 .350101 .402074 .451453;
.024466 .04753 .085169 .120859 .166346 .211366 .260946 .308644 .358519 .406541 .454448;
.020155 .037505 .069298 .099767 .140066 .180431 .225879 .270553 .317881 .36412 .410758 .455932;
.014727 .029299 .055574 .08196 .117134 .153352 .194797 .236407 .281073 .32517 .370264 .414299 .458057;
.012107 .023113 .045069 .067343 .097987 .130001 .167434 .205603 .247186 .288887 .332073 .374741 .417455
.45925;
.00886 .01804 .03601 .05505 .08153 .10979 .14341 .17842 .21699 .25629 .29697 .33822 .37964 .42058 .46084;
.00727 .0142 .02907 .04501 .06777 .09244 .12239 .15422 .18963 .22625 .2647 .3039 .34381 .38366 .42321 .46204;
.00533 .01107 .02313 .03659 .05603 .07754 .10409 .13286 .16517 .19907 .23506 .27222 .31034 .34883 .38739
.42559 .46324;
.00437 .00871 .01861 .02979 .04633 .06492 .08829 .11411 .14338 .17457 .20802 .24297 .27919 .31609 .35341
.39071 .42778 .46426;
.00321 .00678 .01478 .02411 .03811 .05417 .07465 .0977 .12409 .15259 .18352 .21619 .25037 .28552 .32141
.35759 .39382 .42977 .46525;
.00263 .00534 .01186 .01956 .03136 .04512 .06298 .08342 .10706 .13297 .16138 .19174 .22381 .2571 .29138
.32624 .36144 .39664 .43162 .46613;
.00193 .00415 .00938 .01578 .02568 .03746 .05297 .07102 .09209 .11552 .14151 .16956 .19946 .23083 .26336
.29677 .33075 .36499 .39927 .43333 .46697;
.00158 .00325 .00752 .01274 .02104 .03106 .04447 .06032 .07902 .10009 .12371 .14949 .17724 .20661 .23735
.26916 .30178 .3349 .36829 .4017 .43492 .46774;
.00116 .00254 .00593 .01025 .01717 .02568 .03724 .05109 .0676 .08647 .10786 .13144 .15705 .18441 .21331
.24343 .27458 .30644 .33878 .37136 .40397 .4364 .46847;
.00095 .00198 .00473 .00826 .014 .02121 .03113 .04318 .0577 .0745 .09378 .11524 .13877 .16414 .19117 .21954
.24913 .27962 .31079 .3424 .37424 .40609 .43779 .46914
"""
# From 1 to 25 away, against 1 away.
_AFTER_CRAWFORD = """
.5 .48803 .32264 .31002 .19012 .18072 .11559 .10906 .06953 .065161 .042069 .03906 .025371 .023428 .015304
.01405 .00924 .00842 .00556 .00505 .00336 .00303 .00203 .00182 .00123
"""

_TRAILING = [[float(chance) for chance in row.split()] for row in _BEFORE_CRAWFORD.split(";")]
_TRAILING_AFTER_CRAWFORD = [float(chance) for chance in _AFTER_CRAWFORD.split()]
# Fits a normal curve to the table's last row.
_SPREAD = 2.5


def match_equity(away: int, other_away: int, *, after_crawford: bool) -> float:
    """Before a game, for the player who needs `away` points.

    >>> match_equity(2, 1, after_crawford=False), match_equity(2, 1, after_crawford=True)
    (0.32264, 0.48803)
    """
    if away <= 0 or other_away <= 0:
        return float(away <= 0)
    if away == other_away:
        return 0.5
    if away < other_away:
        return 1 - match_equity(other_away, away, after_crawford=after_crawford)
    if after_crawford:
        return _TRAILING_AFTER_CRAWFORD[away - 1]
    return _TRAILING[away - 2][other_away - 1]


def rough_match_equity(away: int, other_away: int) -> float:
    """For a score beyond the table.

    >>> round(rough_match_equity(25, 20), 2), round(match_equity(25, 20, after_crawford=False), 2)
    (0.34, 0.34)
    """
    if away <= 0 or other_away <= 0:
        return float(away <= 0)
    return (1 + erf((other_away - away) / (_SPREAD * sqrt(away + other_away)))) / 2
