"""Runs, scenarios, episodes, events and grades."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "runs",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("created", sa.String, nullable=False),
        sa.Column("settings", sa.String, nullable=False),
        sa.Column("spent", sa.Float, nullable=False),
    )
    op.create_table(
        "scenarios",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "episodes",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("run", sa.String, sa.ForeignKey("runs.id"), nullable=False, index=True),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("scenario", sa.String, sa.ForeignKey("scenarios.digest"), nullable=False),
        sa.Column("situation", sa.String, nullable=False),
        sa.Column("case", sa.String, nullable=False),
        sa.Column("category", sa.String),
        sa.Column("seed", sa.BigInteger, nullable=False),
        sa.Column("repeat", sa.Integer, nullable=False),
        sa.Column("agent", sa.String, nullable=False),
        sa.Column("scripted", sa.Boolean, nullable=False),
        sa.Column("persona", sa.String, nullable=False),
        sa.Column("outcome", sa.String, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("error", sa.String),
        sa.Column("seconds", sa.Float),
        sa.Column("parent", sa.String),
        sa.Column("forked_at", sa.Integer),
        sa.Column("standing", sa.String, nullable=False),
    )
    op.create_table(
        "events",
        sa.Column("episode", sa.String, sa.ForeignKey("episodes.id"), primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("body", sa.String, nullable=False),
    )
    op.create_table(
        "grades",
        sa.Column("episode", sa.String, sa.ForeignKey("episodes.id"), primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("created", sa.String, nullable=False),
        sa.Column("body", sa.String, nullable=False),
    )
