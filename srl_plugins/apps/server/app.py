"""The routes, as a FastAPI app."""

from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path
from typing import Any

from srl_plugins import __version__
from srl_plugins.apps.server import view
from srl_plugins.apps.server.bodies import bodies
from srl_plugins.apps.server.errors import Refusal
from srl_plugins.apps.server.guard import Guard
from srl_plugins.apps.server.schema import answers
from srl_plugins.apps.server.service import Service
from srl_plugins.apps.server.settings import KEY_VARIABLE, MEGABYTE, Settings
from srl_plugins.labelling.labeller import Labeller

_STATIC = Path(__file__).with_name("static")
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_REFUSALS = {
    400: "The body cannot be parsed, or the host name is not the server's.",
    401: "The key is missing or wrong.",
    403: "The request comes from another site's page.",
    408: "The rest of the body did not come.",
    413: "The request is past a limit. Send it in parts.",
    422: "The body does not have this route's keys and types.",
    503: "The queue is full. Try again after `Retry-After` seconds.",
}


def create_app(settings: Settings, labeller: Labeller) -> Any:
    from fastapi import FastAPI
    from fastapi.middleware.cors import CORSMiddleware

    app = FastAPI(
        title="Semantic roles",
        description="Finds who did what to whom, when and where, as frames and as facts.",
        version=__version__,
        # These pages load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
        # Its records may quote a request.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    labelling = _add_routes(app, Service(settings, labeller), settings)
    _add_page(app)
    _word_errors(app)
    uploads = {path for path in labelling if path.endswith("/files")}
    app.add_middleware(Guard, settings=settings, labelling=labelling, uploads=uploads)
    if settings.allowed_origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=settings.allowed_origins,
            allow_methods=["GET", "POST"],
            allow_headers=["Authorization"],
            expose_headers=["Retry-After"],
        )
    return app


def _add_routes(app: Any, service: Service, settings: Settings) -> set[str]:
    """Returns the paths of those that label."""
    from fastapi import Depends
    from fastapi.security import HTTPBearer

    takes, gives = bodies(service.defaults, settings.limits.texts, service.languages), answers()
    routes: dict[str, tuple[Any, Any, Any]] = {
        "/label": (service.label, takes.texts, gives.results),
        "/files": (service.files, takes.upload, gives.results),
        "/predict": (service.predict, takes.sentence, gives.prediction),
        "/predict_batch": (service.predict_batch, takes.sentences, list[gives.prediction]),  # type: ignore[name-defined]
        "/page/label": (service.page_label, takes.texts, None),
        "/page/files": (service.page_files, takes.upload, None),
    }
    refusals = {
        status: {"model": gives.error, "description": meaning}
        for status, meaning in _REFUSALS.items()
    }
    # This is for the schema. The guard checks the key, before the body is read.
    bearer = HTTPBearer(description=f"The server's `{KEY_VARIABLE}`.", auto_error=False)
    for path, (answer, body, model) in routes.items():
        app.post(
            path,
            name=answer.__name__,
            description=answer.__doc__,
            response_model=model,
            responses=refusals,
            dependencies=[Depends(bearer)] if settings.key else [],
            include_in_schema=model is not None,
        )(_endpoint(answer, body))
    app.get("/health", response_model=gives.health, responses={400: refusals[400]})(service.health)
    return set(routes)


def _endpoint(answer: Callable[[Any], Awaitable[Any]], body_type: Any) -> Callable[..., Any]:
    from fastapi.responses import Response, StreamingResponse

    async def endpoint(body: body_type) -> Any:
        pieces = await answer(body)
        if not isinstance(pieces, list):
            return StreamingResponse(pieces, media_type="application/jsonl")
        if (size := sum(map(len, pieces))) <= MEGABYTE:
            return Response(b"".join(pieces), media_type="application/json")
        # The request keeps its place in the queue until its client has taken the answer.
        headers = {"Content-Length": str(size)}
        return StreamingResponse(_chunks(pieces), headers=headers, media_type="application/json")

    return endpoint


async def _chunks(pieces: list[bytes]) -> AsyncIterator[bytes]:
    chunk = bytearray()
    for piece in pieces:
        chunk += piece
        if len(chunk) >= MEGABYTE // 4:
            yield bytes(chunk)
            chunk.clear()
    yield bytes(chunk)


def _add_page(app: Any) -> None:
    """Each file has a route of its own, so no request leads to the file system."""
    from fastapi.responses import Response

    def add(path: str, content: bytes, ending: str) -> None:
        async def endpoint(request: Any) -> Any:
            return Response(content, 200, {"Cache-Control": "no-cache"}, _MEDIA_TYPES[ending])

        app.add_route(path, endpoint, include_in_schema=False)

    add("/static/frames.css", view.frames_style().encode(), ".css")
    for file in _STATIC.iterdir():
        if file.suffix in _MEDIA_TYPES:
            path = "/" if file.name == "index.html" else f"/static/{file.name}"
            add(path, file.read_bytes(), file.suffix)


def _word_errors(app: Any) -> None:
    """Every refusal has the same shape."""
    from fastapi.exceptions import RequestValidationError
    from fastapi.responses import JSONResponse
    from starlette.exceptions import HTTPException

    @app.exception_handler(HTTPException)
    async def refuse(request: Any, error: Any) -> Any:
        return JSONResponse({"error": error.detail}, error.status_code, error.headers)

    @app.exception_handler(RequestValidationError)
    async def refuse_body(request: Any, error: Any) -> Any:
        if isinstance(error.body, bytes):
            raise Refusal(422, "send JSON, with the header `Content-Type: application/json`")
        raise Refusal(422, "; ".join(map(_complaint, error.errors()[:5])))


def _complaint(error: dict[str, Any]) -> str:
    if error["type"] == "json_invalid":
        return f"the body is not JSON: {error['ctx']['error']}, at character {error['loc'][1]}"
    place = ".".join(map(str, error["loc"][1:]))
    cause = error["ctx"]["error"] if error["type"] == "value_error" else error["msg"]
    return f"{f'`{place:.60}`' if place else 'the body'}: {cause}"
