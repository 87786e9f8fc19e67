"""What a run was asked to do. It is stored with the run, so `resume` needs no options."""

from pydantic import Field, JsonValue

from insitu.frozen import Frozen
from insitu.models.cost import Price

SCRIPTED = "scripted"
OFFLINE = "offline"
BASELINE = "baseline"
SERVED = "served:"
HUMAN = "human"
LOGGED = "from a log"
MAX_TURNS = 60


class Imported(Frozen):
    """The file that a run was graded from, its lines that were left out, and the tools it uses."""

    file: str
    skipped: int = 0
    reasons: tuple[str, ...] = ()
    tools: tuple[str, ...] = ()


class Prompt(Frozen):
    """A user's system prompt, and the SPEC that it is given to."""

    spec: str
    text: str


class Settings(Frozen):
    """`params` go to the agent's model alone. `prompts` are kept by their agents' names.

    `timeout` is in seconds, for each model call and each move of a user's own agent.

    `max_cost` is in dollars, for the whole run. Prices are kept by SPEC, and one of the
    `default_prices` counts only if litellm has none. `regrading_since` is when a regrade began that
    has not finished.
    """

    targets: tuple[str, ...] = ()
    agents: tuple[str, ...] = ()
    prompts: dict[str, Prompt] = {}
    customer: str = SCRIPTED
    judge: str = OFFLINE
    seed: int = Field(0, ge=0, lt=2**62)
    surfaces: int = Field(1, ge=1)
    repeat: int = Field(1, ge=1)
    params: dict[str, JsonValue] = {}
    concurrency: int = Field(8, ge=1)
    max_turns: int = Field(MAX_TURNS, ge=2)
    retries: int = Field(10, ge=0)
    timeout: float = Field(300, gt=0)
    max_cost: float | None = Field(None, ge=0, allow_inf_nan=False)
    prices: dict[str, Price] = {}
    default_prices: dict[str, Price] = {}
    regrading_since: str | None = None
    imported: Imported | None = None

    def spec_of(self, agent: str) -> str:
        return self.prompts[agent].spec if agent in self.prompts else agent
