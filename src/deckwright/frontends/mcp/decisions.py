"""The tools that record a person's decision. The client puts the question to them, past the model."""

from pathlib import Path
from typing import Annotated

from mcp.server import MCPServer
from mcp.server.mcpserver import AcceptedElicitation, Context, Elicit, ElicitationResult, Resolve
from pydantic import BaseModel, Field

from deckwright import api
from deckwright.content.plan.names import SPEC_FILE
from deckwright.findings import UsageError
from deckwright.frontends.mcp.folder import ServedFolder
from deckwright.frontends.mcp.results import PageName, ToolResult, result_of, tool, with_tool_errors
from deckwright.workflow.project.files import Project, digest

HOW = "mcp"


class PlanAnswer(BaseModel):
    approve: bool = Field(description="Draw these pages")
    changes: str = Field("", description="Or say what should change")


class WaiverAnswer(BaseModel):
    approve: bool = Field(description="Export it as it is")


def add_confirm(server: MCPServer, folder: ServedFolder) -> None:
    @with_tool_errors
    def shown(project: str) -> str:
        return _plan_question(folder.project(project))

    @with_tool_errors
    def ask(project: str, question: Annotated[str, Resolve(shown)], context: Context) -> Elicit[PlanAnswer]:
        _require_a_way_to_ask(context, f"deckwright confirm {folder.project(project)}")
        return Elicit(question, PlanAnswer)

    @tool(server)
    def confirm(
        project: str,
        question: Annotated[str, Resolve(shown)],
        answer: Annotated[ElicitationResult[PlanAnswer], Resolve(ask)],
    ) -> ToolResult:
        """Ask the person to approve the plan, or to say what should change."""
        root = folder.project(project)
        if isinstance(answer, AcceptedElicitation) and answer.data.changes.strip():
            return result_of(folder, api.redo(root, "plan", note=answer.data.changes))
        if not (isinstance(answer, AcceptedElicitation) and answer.data.approve):
            return ["The person did not approve the plan. Ask them what should change."]
        _require_unchanged(question, _plan_question(root))
        return result_of(folder, api.confirm(root, how=HOW))


def add_accept(server: MCPServer, folder: ServedFolder) -> None:
    @with_tool_errors
    def shown(project: str, page: PageName, reason: str) -> str:
        return _waiver_question(folder.project(project), page, reason)

    @with_tool_errors
    def ask(project: str, question: Annotated[str, Resolve(shown)], context: Context) -> Elicit[WaiverAnswer]:
        _require_a_way_to_ask(context, f"deckwright accept {folder.project(project)} PAGE --reason WHY")
        return Elicit(question, WaiverAnswer)

    @tool(server)
    def accept(
        project: str,
        page: PageName,
        reason: str,
        question: Annotated[str, Resolve(shown)],
        answer: Annotated[ElicitationResult[WaiverAnswer], Resolve(ask)],
    ) -> ToolResult:
        """Ask the person to waive the quality errors of one page (its number), a notes file, or "plan"."""
        root = folder.project(project)
        if not (isinstance(answer, AcceptedElicitation) and answer.data.approve):
            return ["The person did not accept the findings, so they have to be put right."]
        _require_unchanged(question, _waiver_question(root, page, reason))
        # By its file: a number would also waive the errors of its notes, which the person was not shown.
        file, _ = api.errors_of(root, page, waivable=True)
        return result_of(folder, api.accept(root, reason, page=file, how=HOW))


def _plan_question(root: Path) -> str:
    report = api.status(root)
    if not report.question:
        raise UsageError(f"no plan waits to be confirmed. {report.message}")
    return f"{report.question}\n\nThe whole plan: {root / SPEC_FILE} {_version(root, SPEC_FILE)}"


def _waiver_question(root: Path, page: PageName, reason: str) -> str:
    file, errors = api.errors_of(root, page, waivable=True)
    listed = "\n".join(f"- {error.message}" for error in errors)
    return f"Accept these faults of {file} {_version(root, file)}?\n{listed}\n\nThe reason given: {reason}"


def _version(root: Path, file: str) -> str:
    """Part of the question, so that an answer holds only for the content that it was given about."""
    return f"(version {digest(Project(root).read(file) or b'')[:8]})"


def _require_unchanged(asked: str, now: str) -> None:
    if asked != now:
        raise UsageError("the file changed while the person was being asked; ask again")


def _require_a_way_to_ask(context: Context, command: str) -> None:
    capabilities = context.client_capabilities
    if not (capabilities and capabilities.elicitation):
        raise UsageError(f"this client cannot put a question to the person; ask them to run: {command}")
