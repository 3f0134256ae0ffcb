"""A dishonest server, to show that the checker can fail."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from tablier.rooms.store.claims import Claim
from tablier.rooms.store.transactions import Store


def acknowledge_early() -> None:
    """Makes this process report each act as stored, and commit it only at its room's next use of the store.

    A lone server that is never killed gets away with it.
    """
    owed: dict[str, Callable[[], Awaitable[object]]] = {}
    honest_save = Store.save

    async def pay(invite: str) -> None:
        if commit := owed.pop(invite, None):
            await commit()

    async def save(store: Store, claim: Claim, *arguments: Any, **named: Any) -> bool:
        await pay(claim.invite)
        owed[claim.invite] = partial(honest_save, store, claim, *arguments, **named)
        return True

    def paying_first(method: Callable[..., Awaitable[object]]) -> Callable[..., Awaitable[object]]:
        async def call(store: Store, room: str | Claim, *arguments: Any, **named: Any) -> object:
            await pay(room if isinstance(room, str) else room.invite)
            return await method(store, room, *arguments, **named)

        return call

    patches = {"save": save, "claim": paying_first(Store.claim), "find_act": paying_first(Store.find_act)}
    for name, patch in patches.items():
        setattr(Store, name, patch)
