"""The commands that run one tool."""

import typer

app = typer.Typer()


def _tool_command(command: str, tool: str | None, summary: str) -> None:
    """The options come from the tool's declaration, which is read only when the command runs."""
    passed_on = {"allow_extra_args": True, "ignore_unknown_options": True}

    @app.command(command, help=summary, add_help_option=False, context_settings=passed_on)
    def run(context: typer.Context) -> None:
        from aquascope.cli.tools import run_any_tool, run_tool

        if tool:
            run_tool(tool, context.args, f"aquascope {command}")
        else:
            run_any_tool(context.args)


_tool_command("flood", "flood_frequency", "Design floods from a file or a gauge.")
_tool_command("trend", "trend_test", "Test a series for a trend and a change point.")
_tool_command("calibrate", "calibrate_gr4j", "Calibrate GR4J on rain, evaporation and flow.")
_tool_command("tool", None, "List the tools, or run one by name.")
