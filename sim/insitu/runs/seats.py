"""From a SPEC to whoever takes the seat."""

from collections.abc import AsyncIterator, Callable, Collection, Iterable, Mapping
from contextlib import asynccontextmanager, nullcontext
from dataclasses import replace
from difflib import get_close_matches
from functools import partial
from types import ModuleType
from typing import TYPE_CHECKING, Self

from insitu.agents import ENDPOINT, AgentSeat, ModelSeat, PlaySeat
from insitu.agents.model import PromptedSeat
from insitu.agents.own.endpoint import with_tools_unseen
from insitu.agents.own.load import PYTHON, is_own, load
from insitu.customer import CustomerSeat, ModelCustomer, ScriptedCustomer
from insitu.episode import Episode, EpisodeBrief
from insitu.errors import InputError, unknown
from insitu.files.plugins import Plugin, require_runnable
from insitu.judging import Judge
from insitu.models.budget import Budget, Payer
from insitu.runs.capped import CappedAgent, CappedCustomer, CappedJudge
from insitu.runs.prices import names_a_model, price_flag
from insitu.settings import BASELINE, HUMAN, OFFLINE, SCRIPTED, SERVED, Settings
from insitu.situation.plays import Play
from insitu.store import NewEpisode

if TYPE_CHECKING:
    from insitu.agents.own.endpoint import Endpoint
    from insitu.episode.graph import Node
    from insitu.models.client import ChatModel


class SeatFactory:
    """The seats of one run. Each model is connected once, and shared by all its episodes.

    `agents` and `customers` are seats that the caller brings, by SPEC, such as a person's. Under a
    cap, a seat whose model costs anything asks the `budget` before each call. One that is
    `keyless` only checks the seats, for workers that have the keys.
    """

    def __init__(
        self,
        settings: Settings,
        agents: Mapping[str, AgentSeat] | None = None,
        customers: Mapping[str, CustomerSeat] | None = None,
        *,
        keyless: bool = False,
    ) -> None:
        self.settings, self._keyless = settings, keyless
        self.budget = Budget(settings.max_cost)
        self._agents = dict(agents or {})
        self._customers = {SCRIPTED: ScriptedCustomer(), **(customers or {})}
        self._models: dict[tuple[str, str], ChatModel] = {}
        self._endpoints: dict[str, Endpoint] = {}
        self._modules: dict[str, ModuleType] = {}
        self._objects: dict[str, object] = {}
        self._vetted: set[Plugin] = set()
        self._seat_makers: dict[str, Callable[[], AgentSeat]] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        for model in self._models.values():
            await model.aclose()
        for endpoint in self._endpoints.values():
            await endpoint.aclose()

    def bring(self, spec: str, *, agent: AgentSeat, customer: CustomerSeat) -> None:
        """Seats for a SPEC, from a caller that did not make this factory."""
        self._agents[spec], self._customers[spec] = agent, customer

    def adopt(self, objects: Mapping[str, object]) -> None:
        """Python agents that are at hand, by SPEC, so that they are not loaded."""
        self._objects |= objects

    def agent(self, name: str, plays: Mapping[str, Play]) -> AgentSeat:
        """A user's own agent gets a new seat each time, which starts nothing until it moves."""
        if prompt := self.settings.prompts.get(name):
            return PromptedSeat(name, self._seat(name, prompt.spec, plays), prompt.text)
        return self._seat(name, name, plays)

    def remembers(self, name: str) -> bool:
        """Whether the agent may keep more than the events hold."""
        spec = self.settings.spec_of(name)
        if not spec.startswith(PYTHON):
            return is_own(spec)
        from langchain_core.language_models import BaseChatModel

        return not isinstance(self._object(spec), BaseChatModel)

    def vet(self, code: Iterable[Plugin]) -> None:
        """Once for a run, so that editing a file does not stop the episodes that hold a copy."""
        require_runnable(*(new := set(code) - self._vetted))
        self._vetted |= new

    def at_once(self, episode: EpisodeBrief) -> list["Node"]:
        """Whose moves wait for no model, person or program."""
        scripts: dict[Node, bool] = {
            "world": True,
            "agent": episode.scripted,
            "customer": self.settings.customer == SCRIPTED,
            "judge": self.settings.judge == OFFLINE,
        }
        return [node for node, scripted in scripts.items() if scripted]

    def require_prices(self, episodes: Iterable[EpisodeBrief]) -> None:
        """Seat every model that these episodes need, which refuses a cap that cannot hold."""
        for agent in {entry.agent for entry in episodes if not entry.scripted}:
            if names_a_model(spec := self.settings.spec_of(agent)):
                self.model("agent", spec)
        if names_a_model(self.settings.customer):
            self.customer()
        self.judge()

    def fitted(self, draft: NewEpisode) -> NewEpisode:
        """The draft, with what the record of its agent cannot show marked as such."""
        if draft.agent.startswith(ENDPOINT) and "calls" not in draft.scenario.unseen:
            return replace(draft, scenario=with_tools_unseen(draft.scenario))
        return draft

    def _seat(self, name: str, spec: str, plays: Mapping[str, Play]) -> AgentSeat:
        if spec in plays:
            return PlaySeat(spec, plays[spec])
        if spec in self._agents:
            return self._agents[spec]
        if spec.startswith(SERVED):
            raise InputError(
                f"{spec} was a client of `insitu serve`, and its memory cannot be restored. Serve "
                "again, `insitu regrade` what had ended, or fork with another --agent."
            )
        if spec == BASELINE:
            from insitu.agents.baseline import BaselineSeat

            return BaselineSeat()
        if spec.startswith(PYTHON):
            return self._python(name, spec)
        if spec.startswith(ENDPOINT):
            return self._endpoint(name, spec)
        model = self.model("agent", spec, [*plays, *self._agents])
        seat = ModelSeat(name, model)
        return CappedAgent(name, seat, self.budget) if self.capped(model) else seat

    def _object(self, spec: str) -> object:
        if spec not in self._objects:
            self._objects[spec] = load(spec, self._modules)
        return self._objects[spec]

    def _python(self, name: str, spec: str) -> AgentSeat:
        if name not in self._seat_makers:
            from insitu.agents.own.function import seats_for

            self._seat_makers[name] = seats_for(name, self._object(spec), self.settings.timeout)
        return self._seat_makers[name]()

    def _endpoint(self, name: str, spec: str) -> AgentSeat:
        from insitu.agents.own.endpoint import Endpoint, EndpointSeat

        if spec not in self._endpoints:
            limits = self.settings.retries, self.settings.timeout
            self._endpoints[spec] = Endpoint(spec, self.settings.params, *limits)
        return EndpointSeat(name, self._endpoints[spec])

    def customer(self, payer: Payer | None = None) -> CustomerSeat:
        spec = self.settings.customer
        if spec in self._customers:
            return self._customers[spec]
        model = self.model("customer", spec, self._customers)
        seat = ModelCustomer(model)
        return CappedCustomer(seat, payer or self.budget) if self.capped(model) else seat

    def judge(self, payer: Payer | None = None) -> Judge:
        if (spec := self.settings.judge) == OFFLINE:
            return Judge()
        if self.capped(model := self.model("judge", spec, [OFFLINE])):
            return CappedJudge(spec, model, payer=payer or self.budget)
        return Judge(spec, model)

    @asynccontextmanager
    async def admitted(self, episode: Episode) -> AsyncIterator[Payer]:
        """Who pays for the customer and the judge. `CapReached` says not to play it at all.

        An agent with a memory of its own would have to start over, so its episode is let through
        whole or not at all.
        """
        if self.settings.max_cost is None or episode.end:
            yield self.budget
        elif not episode.scripted and self.remembers(episode.agent):
            async with self.budget.spending(f"episode {episode.agent}") as tab:
                yield tab
        else:
            agent = self.settings.spec_of(episode.agent)
            paid = not episode.scripted and self._paid("agent", agent)
            costs = paid or self._paid("customer", self.settings.customer)
            async with self.budget.playing() if costs else nullcontext():
                if (paid or is_own(agent)) and not episode.events:
                    self.budget.require_room()
                yield self.budget

    def _paid(self, role: str, spec: str) -> bool:
        return names_a_model(spec) and self.capped(self.model(role, spec))

    def capped(self, model: "ChatModel") -> bool:
        price = model.price
        return self.settings.max_cost is not None and bool(price and (price.input or price.output))

    def model(self, role: str, spec: str, others: Collection[str] = ()) -> "ChatModel":
        """`others` are the words that would have needed no model."""
        if (role, spec) not in self._models:
            if spec == HUMAN:
                raise InputError(
                    f"a person cannot be the {role} here. `insitu run` and `insitu tui` seat one "
                    "as the agent or the customer, and `insitu tui` lets one overrule a verdict."
                )
            if is_own(spec):
                raise InputError(f"{PYTHON} and {ENDPOINT} name an --agent, and never the {role}.")
            is_a_word = spec.replace("_", "").isalpha()
            if is_a_word and get_close_matches(spec.lower(), others):
                raise InputError(unknown(role, spec, others))
            from insitu.models.client import connect

            settings = self.settings
            params = settings.params if role == "agent" else None
            connected = partial(
                connect,
                spec,
                params=params,
                retries=settings.retries,
                timeout=settings.timeout,
                keyless=self._keyless,
            )
            try:
                model = connected(price=settings.prices.get(spec))
            except InputError as error:
                without = f" With no model, the {role} can be: {', '.join(others)}."
                raise type(error)(f"{error}{without if is_a_word and others else ''}") from None
            if not model.price and (default := settings.default_prices.get(spec)):
                model = connected(price=default)
            if not model.price and settings.max_cost is not None:
                cause = f"the price of {spec} is unknown"
                raise InputError(f"--max-cost cannot be enforced: {cause}. {price_flag(spec)}")
            self._models[role, spec] = model
        return self._models[role, spec]
