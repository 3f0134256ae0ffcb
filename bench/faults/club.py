"""An organiser and players who hold one club night after another, and note all that they are told."""

import asyncio
import json
from contextlib import suppress
from dataclasses import asdict
from itertools import count, cycle
from random import Random

import httpx

from bench.faults.checker import Pair
from bench.faults.client import CLOCK, RETRY_SECONDS, Client, Json, World
from bench.faults.watcher import follow
from tablier.rooms.rules.dice import digest
from tablier.rooms.rules.pace import PLAIN
from tablier.rooms.rules.state import ClubTable

GAME, BOARD = "cram", {"rows": 2, "columns": 4}
# The system, the pace, and how many are there at the start. One more comes during the first round.
KINDS = [("swiss", CLOCK, 3), ("round_robin", PLAIN, 4), ("swiss", PLAIN, 5)]
LOST_ANSWER_CHANCE = 0.1
# What may befall a table, each as likely as the others.
FATES = ("played", "played", "corrected", "no-show", "lost phone", "renamed")
LOOK_SECONDS = 0.02


class Club:
    """One night. `acts` and `players` hold only what was acknowledged."""

    def __init__(self, world: World, http: httpx.AsyncClient, number: int, random: Random) -> None:
        self.name, self.code = f"night {number}", ""
        self.views: list[Json] = []
        self.acts: dict[str, Json] = {}
        self.players: dict[int, str] = {}
        self.tokens: dict[int, str] = {}
        self.pairs: list[Pair] = []
        self._world, self._http, self._random = world, http, random
        self._system, self._pace, self._size = KINDS[number % len(KINDS)]
        self._organiser, self._ids = self._new_key(), count()
        self._fates = cycle(random.sample(FATES, len(FATES)))
        self._screen: Json = {}

    async def hold(self) -> None:
        settings = {"title": self.name, "game": GAME, "options": BOARD, "system": self._system}
        made = await self._ask("", token=self._organiser, pace=asdict(self._pace), **settings)
        self.code = made["code"]
        path = f"/api/v1/events/{self.code}/socket"
        async with asyncio.TaskGroup() as group:
            screen = group.create_task(follow(self._world, self.name, path, self._random, self._see))
            await asyncio.gather(*(self._join(f"Player {number}") for number in range(self._size)))
            for number in count(1):
                if await self._play_round(number) == "finished":
                    break
            screen.cancel()

    async def _play_round(self, number: int) -> str:
        """The stage that it leads to."""
        view = await self._act("start_round", round=number)
        if number == 1:
            view = await self._add_latecomer()
        await asyncio.gather(*(self._play_table(number, table) for table in view["rounds"][-1]["tables"]))
        # Nobody asks for the results, so they must come to the screen by themselves.
        while len(self._screen.get("rounds", ())) < number or not self._has_all_results(view):  # noqa: ASYNC110
            await asyncio.sleep(LOOK_SECONDS)
        return str(self._screen["stage"])

    def _has_all_results(self, started: Json) -> bool:
        return self._screen["version"] > started["version"] and self._screen["stage"] != "playing"

    async def _join(self, name: str) -> None:
        token = self._new_key()
        player = (await self._ask(f"/{self.code}/join", token=token, name=name))["player"]
        self.players[player], self.tokens[player] = name, token

    async def _add_latecomer(self) -> Json:
        ticket = self._new_key()
        view = await self._act("add_player", name="Latecomer", ticket=ticket)
        self.players[await self._claim(ticket)] = "Latecomer"
        return await self._act("pair_waiting", round=1) if view["waiting"] else view

    async def _claim(self, ticket: str) -> int:
        token = self._new_key()
        player: int = (await self._ask(f"/{self.code}/claim", token=token, ticket=ticket))["player"]
        self.tokens[player] = token
        return player

    async def _play_table(self, round_number: int, table: Json) -> None:
        fate, place = next(self._fates), {"round": round_number, "table": table["number"]}
        name = f"{self.name}, round {round_number}, table {table['number']}"
        first, second = table["players"]
        host, guest = (Client(self._world, f"{name}, seat {seat}", BOARD, self._random) for seat in (0, 1))
        names, at = (
            (self.players[first], self.players[second]),
            ClubTable(self.code, round_number, table["number"]),
        )
        self.pairs.append(Pair(GAME, BOARD, (host, guest), self._pace, names=names, club=at))
        async with asyncio.TaskGroup() as group:
            await self._sit(host, first, round_number)
            playing = [group.create_task(host.play())]
            if fate == "no-show":
                await self._act("forfeit", seat=1, **place)
            else:
                await self._sit(guest, second, round_number)
                playing.append(group.create_task(guest.play()))
            if fate == "lost phone":
                await host.has_seen(lambda: len(host.actions) > 0)
                playing[0].cancel()
                await self._act("move_seat", player=first, ticket=(ticket := self._new_key()))
                await self._sit(host, await self._claim(ticket), round_number)
                playing.append(group.create_task(host.play()))
            elif fate == "renamed":
                self.players[second] = f"Player {second} in {round_number}"
                await self._act("rename", player=second, name=self.players[second])
            await host.has_seen(lambda: host.status["kind"] == "over")
            for task in playing:
                task.cancel()
        if fate == "corrected":
            await self._act("set_result", winner=1 - host.status["winner"], **place)

    async def _sit(self, client: Client, player: int, round_number: int) -> None:
        client.token = digest(f"{self.tokens[player]}:{round_number}")
        seat = {"token": self.tokens[player], "round": round_number, "table_token": client.token}
        client.invite = (await self._ask(f"/{self.code}/sit", **seat))["invite"]

    async def _act(self, kind: str, **fields: object) -> Json:
        act_id, act = str(next(self._ids)), {"type": kind, **fields}
        view: Json = (await self._ask(f"/{self.code}/acts", token=self._organiser, id=act_id, act=act))[
            "night"
        ]
        self.acts[act_id] = act
        self.views.append(view)
        return view

    async def _ask(self, path: str, **body: object) -> Json:
        """Sends the same request until it is answered."""
        world = self._world
        while True:
            address = await world.any_address(self._random)
            with suppress(httpx.TransportError), world.asking(address):
                answer = await self._http.post(f"http://{address}/api/v1/events{path}", json=body)
                if answer.is_success and not (world.stormy and self._random.random() < LOST_ANSWER_CHANCE):
                    world.counts["club requests acknowledged"] += 1
                    return dict(answer.json())
                if not answer.is_success and answer.status_code != httpx.codes.SERVICE_UNAVAILABLE:
                    world.violations.append(f"{self.name}: refused: {body} got {answer.text}")
            world.counts["club requests sent again"] += 1
            await asyncio.sleep(RETRY_SECONDS)

    def _see(self, text: str) -> int:
        self._screen = json.loads(text)
        self.views.append(self._screen)
        return int(self._screen["version"])

    def _new_key(self) -> str:
        return self._random.randbytes(32).hex()


async def hold_nights(world: World, random: Random, finished: list[Club]) -> None:
    """Until the faults have stopped, and the night in hand is over."""
    async with httpx.AsyncClient(trust_env=False, timeout=None) as http:
        while world.stormy:
            club = Club(world, http, len(finished), random)
            await club.hold()
            finished.append(club)
