"""A store on a PostgreSQL server, for processes on any number of machines."""

import threading
from importlib.util import find_spec
from typing import Any

from sqlalchemy import (
    BigInteger,
    Connection,
    Engine,
    Insert,
    String,
    Table,
    bindparam,
    cast,
    create_engine,
    event,
    func,
    literal,
    make_url,
    select,
)
from sqlalchemy.dialects.postgresql import JSONB, insert
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from insitu.errors import InputError, needs_extra
from insitu.store.database import Database, StoreStalled, Text

_KEY = bindparam("key", type_=BigInteger)
_LOCK, _UNLOCK = select(func.pg_try_advisory_lock(_KEY)), select(func.pg_advisory_unlock(_KEY))
# Every other key is positive.
_MIGRATION_KEY = -0x696E73697475
# A commit survives a killed process without waiting for the server's disk, as in SQLite. A machine
# that falls silent loses its connection, and so its locks, in about a minute.
_SESSION = (
    "SET synchronous_commit = off; SET tcp_keepalives_idle = 30; "
    "SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3"
)
_CONNECTION = {
    "connect_timeout": "10",
    "keepalives_idle": "30",
    "tcp_user_timeout": "60000",
    "client_encoding": "utf8",
    "application_name": "insitu",
}
_FORM = "Write it as postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with an @ in a password as %40."


class PostgresServer(Database):
    def __init__(self, address: str) -> None:
        super().__init__()
        if not find_spec("psycopg"):
            raise needs_extra("a postgresql:// store", "postgres")
        try:
            url = make_url(f"postgresql://{address.partition('://')[2]}")
        except (ArgumentError, ValueError):
            raise InputError(f"the store's URL cannot be read. {_FORM}") from None
        if "@" in f"{url.host}{url.database}":
            raise InputError(f"the store's URL has two @. {_FORM}")
        secret = [key for key in url.query if "password" in key.lower()]
        self.address, self._url = address, url
        self._name = str(url._replace(password=None).difference_update_query(secret))
        self._held: set[int] = set()
        self._holder: Connection | None = None
        self._guard = threading.Lock()

    @property
    def name(self) -> str:
        return self._name

    def lock(self, key: int) -> bool:
        with self._guard, self.explained():
            # The server would grant a connection the same lock twice.
            if key in self._held:
                return False
            if not self._holder:
                self._holder = self.engine.connect().execution_options(isolation_level="AUTOCOMMIT")
                self._holder.detach()
            elif self._holder.invalidated:
                raise StoreStalled(f"{self.name}: the connection to the store was lost.")
            try:
                if self._holder.execute(_LOCK, {"key": key}).scalar_one():
                    self._held.add(key)
            except SQLAlchemyError:
                self._let_go_if_idle()
                raise
            return key in self._held

    def unlock(self, key: int) -> None:
        with self._guard:
            self._held.remove(key)
            try:
                if self._holder:
                    self._holder.execute(_UNLOCK, {"key": key})
            except SQLAlchemyError:
                # A connection that is lost has no locks left.
                self._let_go_if_idle()

    def close(self) -> None:
        with self._guard:
            self._let_go_if_idle()
        super().close()

    def _let_go_if_idle(self) -> None:
        if self._holder and not self._held:
            self._holder.close()
            self._holder = None

    def insert_new(self, table: Table) -> Insert:
        return insert(table).on_conflict_do_nothing()

    def json_text(self, body: Text, *keys: str) -> Text:
        return func.jsonb_extract_path_text(_parsed(body), *keys, type_=String)

    def json_without(self, body: Text, *keys: str) -> Text:
        rest = _parsed(body)
        for key in keys:
            rest = rest.op("-")(literal(key, String))
        return cast(rest, String)

    def _create_engine(self) -> Engine:
        url = self._url.set(drivername="postgresql+psycopg")
        given = {key: value for key, value in _CONNECTION.items() if key not in url.query}
        engine = create_engine(url, connect_args=given)
        event.listen(engine, "connect", _configure)
        return engine

    def _begin_migration(self, connection: Connection) -> None:
        connection.execute(select(func.pg_advisory_xact_lock(_KEY)), {"key": _MIGRATION_KEY})

    def _cause(self, error: BaseException) -> str:
        return str(error).strip().partition("\n")[0]

    def _will_pass(self, error: BaseException) -> bool:
        from psycopg import OperationalError

        return isinstance(error, OperationalError)


def _parsed(body: Text) -> Text:
    """A column of text as JSONB, with each NUL made a space, since PostgreSQL refuses them."""
    return cast(func.replace(body, "\\u0000", "\\u0020"), JSONB)


def _configure(connection: Any, _: object) -> None:
    connection.execute(_SESSION)
    connection.commit()
