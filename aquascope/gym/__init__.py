"""A bench for any agent: problems at real sites, scored on the plan and on the answer."""
