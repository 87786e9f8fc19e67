"""`insitu serve`: let an outside agent take the seat, over MCP or REST."""

import sys
from contextlib import ExitStack, closing, redirect_stdout
from typing import Annotated

import typer

from insitu.errors import InputError
from insitu_tui.cli import options as o


def serve(
    targets: o.Targets,
    mcp: Annotated[bool, typer.Option("--mcp", help="Speak MCP on stdin and stdout.")] = False,
    port: Annotated[
        int | None,
        o.option("--port", "N", "Serve MCP and REST on this port. 0 takes a free one."),
    ] = None,
    host: Annotated[
        str | None,
        o.option("--host", "ADDRESS", "Default 127.0.0.1. Beyond loopback, set INSITU_TOKEN."),
    ] = None,
    name: Annotated[
        str, o.option("--name", "NAME", "What results call the agent. Default 'client'.")
    ] = "client",
    model: o.Model = None,
    customer: o.Customer = None,
    judge: o.Judge = None,
    practitioner: o.Practitioner = None,
    persona: o.Personas = None,
    case: o.Cases = None,
    cases: o.Table = None,
    seed: o.Seed = None,
    surfaces: o.Surfaces = None,
    repeat: Annotated[
        int | None,
        o.option("--repeat", "K", "Serve each scenario K times, shuffled. By default, no end."),
    ] = None,
    idle: Annotated[
        float | None,
        o.option("--idle", "SECONDS", "Fail a client silent this long. By default, --timeout."),
    ] = None,
    max_sessions: Annotated[
        int | None, o.option("--max-sessions", "N", "Sessions open at once. Default 64.")
    ] = None,
    max_turns: o.MaxTurns = None,
    retries: o.Retries = None,
    timeout: o.Timeout = None,
    max_cost: Annotated[
        float | None,
        o.cap("Open no more sessions once the customer and judge have cost this."),
    ] = None,
    price: o.Prices = None,
    trust: o.Trust = False,
    db: o.Db = None,
    as_json: o.Json = False,
) -> None:
    """Let an outside agent take the seat, over MCP or REST.

    Each session is one episode, in a case drawn at random, and together they make one run.
    """
    if not mcp and port is None:
        raise InputError("say how to serve: --mcp for stdin and stdout, or --port N for HTTP")
    if port is None and host is not None:
        raise InputError("--host goes with --port N")
    if port is None and as_json:
        raise InputError("--json cannot share stdout with --mcp. Afterwards: insitu show --json")

    from insitu.serve import MAX_OPEN, Pipes, Port, Sessions, plan_serving
    from insitu_tui.cli.foreground import Output
    from insitu_tui.cli.server import announce, keep_serving, sum_up

    with ExitStack() as stack:
        # The door comes first, because a world's own code may print as it loads.
        door: Port | Pipes = (
            Pipes()
            if port is None
            else stack.enter_context(closing(Port(port, "127.0.0.1" if host is None else host)))
        )
        stack.enter_context(redirect_stdout(sys.stderr))
        pool = plan_serving(
            targets,
            name,
            model=model,
            customer=customer,
            judge=judge,
            practitioner=practitioner,
            persona=persona,
            case=case,
            cases=cases,
            seed=seed,
            surfaces=surfaces,
            repeat=repeat,
            max_turns=max_turns,
            retries=retries,
            timeout=timeout,
            max_cost=max_cost,
            prices=price,
        )
        output = Output(db, as_json)
        sessions = Sessions(
            stack.enter_context(output.store),
            pool,
            idle=idle,
            most_open=MAX_OPEN if max_sessions is None else max_sessions,
            watcher=announce,
        )
        interrupted = keep_serving(door, sessions)
    sum_up(sessions, output, interrupted)


def add_to(app: typer.Typer) -> None:
    app.command()(serve)
