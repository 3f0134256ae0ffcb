"""What anybody with the code is shown."""

from tablier.events.live.desk import Stored
from tablier.events.rules.night import Round
from tablier.events.rules.progress import planned_rounds, stage_of, waiting_pairs
from tablier.events.rules.standings import BYE_POINTS, TIE_BREAKS, standings
from tablier.events.wire import NightView, PlayerView, RoundView, TableView
from tablier.rooms.store.expiry import LIFETIME_SECONDS


def view_of(stored: Stored, origin: str | None) -> NightView:
    revision, night = stored
    return NightView(
        code=revision.code,
        version=revision.version,
        origin=origin,
        expires=revision.active_at + LIFETIME_SECONDS,
        title=night.title,
        game=night.game,
        options=night.options,
        pace=night.pace,
        system=night.system,
        planned_rounds=planned_rounds(night),
        stage=stage_of(night),
        entry_open=night.entry_open,
        players=[
            PlayerView(id=p.id, name=p.name, withdrawn=p.withdrawn, claimed=bool(p.token), moves=p.moves)
            for p in night.players
        ],
        rounds=[_round_view(number, each) for number, each in enumerate(night.rounds, start=1)],
        waiting=[player for pair in waiting_pairs(night) for player in pair],
        bye_points=BYE_POINTS[night.system],
        tie_breaks=TIE_BREAKS[night.system],
        standings=standings(night),
    )


def _round_view(round_number: int, shown: Round) -> RoundView:
    tables = [
        TableView(
            number=n, players=t.players, watch=t.watch, seated=t.seated, result=t.result, played=t.played
        )
        for n, t in enumerate(shown.tables, start=1)
    ]
    return RoundView(number=round_number, tables=tables, bye=shown.bye, resting=shown.resting)
