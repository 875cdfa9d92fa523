"""The Scout lists what exists: the records that speak for the site, and the user's tables with their checks."""

from msgspec.structs import replace

from aquascope import playbooks
from aquascope.core.numbers import count
from aquascope.core.records import VARIABLES, Upload
from aquascope.explore.site import assess_site
from aquascope.sources.pack import Pack
from aquascope.studio.data import recorder
from aquascope.studio.products import Inventory, TableNote
from aquascope.studio.workspace import Workspace


def scout(workspace: Workspace, pack: Pack | None = None) -> Workspace:
    """It looks for the records that the brief's playbook reads, or for every kind if there is none yet."""
    brief, site, reads = workspace.brief, workspace.site, recorder(workspace, pack)
    if brief.playbook:
        recon = playbooks.reconnoitre(playbooks.load(brief.playbook), site, brief.intake, reads.pack)
    else:
        recon = assess_site(site.lat, site.lon, site.gauge, pack=reads.pack)
    inventory = Inventory(recon, tuple(map(_note, reads.pack.uploads.values())))
    return replace(workspace, inventory=inventory, online=not reads.pack.transport.offline, data=reads.inputs())


def scouted(workspace: Workspace, pack: Pack | None) -> tuple[Workspace, Inventory]:
    workspace = workspace if workspace.inventory else scout(workspace, pack)
    assert workspace.inventory
    return workspace, workspace.inventory


def _note(table: Upload) -> TableNote:
    holds = [
        f"{VARIABLES[variable].name}, {record.basis('').period}, {count(record.values.size, 'value')}"
        for variable, record in table.records.items()
    ]
    if table.samples:
        holds.append(f"Water quality, {count(len(table.samples), 'result')}")
    return TableNote(table.name, tuple(holds), table.understood, table.findings)
