"""The owner's settings, from `evibot.toml` in the home folder and from EVIBOT_* variables."""

import os
import re
import tomllib
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import platformdirs
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)

from domain_data import load_yaml
from retrieval.errors import EvibotError
from retrieval.models import DEFAULT_ENCODER, DEFAULT_RANKER
from summarizer.query import Method

if TYPE_CHECKING:
    from retrieval.sources.eutils import Eutils

Networks = tuple[IPv4Network | IPv6Network, ...]
LOOPBACK = (IPv4Network("127.0.0.0/8"), IPv6Network("::1"))
_ORIGIN = re.compile(r"https?://(?:[a-z0-9.-]+|\[[0-9a-f:]+\])(?::[0-9]+)?")


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)

    home: Path = Field(platformdirs.user_data_path("evibot"), description="The library and all other state.")
    cache: Path = Field(platformdirs.user_cache_path("evibot"), description="Exported and trained models.")
    model_folder: Path | None = Field(None, description="Copies of the models, for a start with no network.")
    encoder: str = Field(DEFAULT_ENCODER, description="The search encoder: a model's name or folder.")
    ranker: str = Field(DEFAULT_RANKER, description="The search cross-encoder: a model's name or folder.")
    summarizer: Method = Field("bert", description="Who writes explanations: centroid, bert or pointer.")
    pointer_weights: Path | None = Field(None, description="Your own pointer-generator, from `evibot train`.")
    region: str | None = Field(None, description="Whose emergency numbers to give: a code such as US or GB.")
    live_search: Literal["ask", "always", "never"] = Field(
        "ask", description="Whether the chat searches PubMed when the library has nothing."
    )
    pubmed_email: str | None = Field(None, description="Sent to PubMed, so that NCBI can reach you.")
    pubmed_api_key: SecretStr | None = Field(None, description="An NCBI key: 10 requests a second, not 3.")
    pubmed_url: str = Field(
        "https://eutils.ncbi.nlm.nih.gov/entrez/eutils/",
        pattern="^https?://.",
        description="PubMed's E-utilities.",
    )
    medlineplus_url: str = Field(
        "https://medlineplus.gov/xml.html",
        pattern="^https?://.",
        description="The page that lists MedlinePlus's files.",
    )
    mesh_url: str = Field(
        "https://nlmpubs.nlm.nih.gov/projects/mesh/MESH_FILES/xmlmesh/",
        pattern="^https?://.",
        description="The folder of MeSH releases.",
    )
    allowed_origins: tuple[str, ...] = Field((), description="Sites that may frame the chat or call the API.")
    trusted_proxies: Networks = Field(LOOPBACK, description="Proxies whose X-Forwarded-For names the client.")
    metrics_clients: Networks = Field(LOOPBACK, description="Addresses that may read /metrics.")
    rate_limit: int = Field(600, ge=1, description="Requests a minute from one client, not counting GET.")
    queue_size: int = Field(64, ge=1, description="API questions and uploads that may wait at one time.")
    console: bool = Field(True, description="Serve the owner's console, and make its token.")
    database_url: SecretStr | None = Field(None, description="A PostgreSQL that several servers share.")
    discourse_url: str | None = Field(None, pattern="^https?://.", description="The forum's address.")
    discourse_api_key: SecretStr | None = Field(None, min_length=1, description="The bot's API key.")
    discourse_secret: SecretStr | None = Field(None, min_length=12, description="The webhook's secret.")
    discourse_username: str = Field("evibot", pattern=r"^[\w.-]+$", description="The bot's forum account.")
    discourse_categories: tuple[int, ...] = Field((), description="Ids of categories that need no mention.")

    def eutils(self) -> "Eutils":
        from retrieval.sources.eutils import Eutils

        key = self.pubmed_api_key and self.pubmed_api_key.get_secret_value()
        return Eutils(self.pubmed_url, self.pubmed_email, key or None)

    @field_validator(
        "allowed_origins", "trusted_proxies", "metrics_clients", "discourse_categories", mode="before"
    )
    @classmethod
    def _listed(cls, value: object) -> object:
        """An environment variable gives a list with commas or spaces."""
        return value.replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("allowed_origins")
    @classmethod
    def _as_browsers_send_them(cls, given: tuple[str, ...]) -> tuple[str, ...]:
        origins = [origin.lower().removesuffix("/") for origin in given]
        for origin in origins:
            if not _ORIGIN.fullmatch(origin):
                raise ValueError(f"{origin!r} is not an origin such as https://forum.example.org")
        return tuple(o.removesuffix(":443" if o.startswith("https:") else ":80") for o in origins)

    @field_validator("database_url")
    @classmethod
    def _postgres(cls, url: SecretStr | None) -> SecretStr | None:
        if url is not None and not url.get_secret_value().startswith(("postgresql://", "postgres://")):
            raise ValueError("it must start with postgresql://")
        return url

    @model_validator(mode="after")
    def _whole_discourse(self) -> "Settings":
        needed = ("discourse_url", "discourse_api_key", "discourse_secret")
        if 0 < len(missing := [name for name in needed if getattr(self, name) is None]) < len(needed):
            raise ValueError(f"the Discourse bot also needs {' and '.join(missing)}")
        return self

    @field_validator("region")
    @classmethod
    def _shipped_region(cls, region: str | None) -> str | None:
        regions = load_yaml("safety/regions.yml")
        if region is not None and region.upper() not in regions:
            raise ValueError(f"no phone numbers for {region!r}; choose from {', '.join(regions)}")
        return region and region.upper()


def load_settings(**overrides: Any) -> Settings:
    """Arguments win over the environment, and the environment over the file."""
    found = {name: os.environ.get(f"EVIBOT_{name.upper()}") for name in Settings.model_fields}
    given = {name: value for name, value in found.items() if value} | overrides
    path = Path(given.get("home", Settings().home)) / "evibot.toml"
    try:
        stored = tomllib.loads(path.read_text("utf-8-sig")) if path.exists() else {}
        return Settings(**stored | given)
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise EvibotError(f"{path}: {error}") from error
    except ValidationError as error:
        problems = "; ".join(": ".join([*map(str, p["loc"][:1]), p["msg"]]) for p in error.errors())
        raise EvibotError(f"Bad setting in {path} or the environment. {problems}") from error
