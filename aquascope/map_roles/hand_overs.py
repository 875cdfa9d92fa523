"""Requests typed into the map that are another role's to answer, known by the user's own phrasing."""

import re
from typing import Literal

Role = Literal["explain", "scout", "what_if", "review", "ask", "study"]

TASKS: dict[Role, str] = {
    "explain": "explain what the map is showing",
    "scout": "look for unusual things in this view",
    "review": "check the results of the user's own hydraulic model",
    "ask": "answer a question about the open gauge",
    "study": "start a study of the open place",
}
LINES: dict[Role, str] = {
    "explain": "Explaining this view.",
    "scout": "Scouting this view.",
    "what_if": "That is for What if.",
    "review": "That is for the model review.",
    "ask": "That is a question for Ask.",
    "study": "That is for a study.",
}

_VIEW = r"(?:(?:this|the|my|that|current) )*(?:view|map|screen|picture|area|region|it|this|that|here)\b"
_ON_VIEW = rf"(?: (?:to me|for me|in plain (?:words|english)|(?:on |in |around |about )?{_VIEW}))*"
_MODEL = r"(?:model\w*|simulation\w*|mesh|hec[- ]?ras|ugrid|modflow|results|run)\b"
_JUDGED = (
    r"(?:review\w*|check\w*|audit|inspect|look (?:over|through)|wrong|plausible|realistic|sensible|make sense|right"
    r"|problems?|errors?|issues?|unstable|instabilit\w+|stable|ok|okay|reasonable|trust\w*|sanity|qa|valid\w*)\b"
)
_OWN_MODEL = rf"(?:(?:my|our|this|these) (?:\S+ ){{0,3}}{_MODEL}|the (?:\S+ )?(?:model results|simulation|mesh))"

# These take the user's words from their clause on. The first that fits is meant.
WHOLE: dict[Role, str] = {
    "review": (
        rf"\b{_JUDGED}.*\b{_OWN_MODEL}|\b{_OWN_MODEL}.*\b{_JUDGED}"
        r"|\b(?:(?:does|do|is|are) )?(?:this|it|these|that) (?:looks? |seems? )?(?:plausible|realistic)\b"
    ),
    "what_if": (
        r"\bwhat[- ]?if\b|\b(?:suppos(?:e|ing)|imagine|scenario)\b|\b(?:happens?|how would"
        r"|what would)\b.*\b(?:if|with)\b"
        r"|(?:%|percent|degrees?|°[cf]?) (?:less|more|warmer|hotter|cooler|colder|drier|wetter|of warming)\b"
    ),
    "study": (
        r"\b(?:study|report|memo|assessment|design(?:ing)?|siz(?:e|ing) (?:a|the|my|our)|culvert|feasib\w+)\b"
        r"|\b(?:can|could) (?:this|the) river (?:supply|support)\b"
    ),
    "ask": (
        r"\bis (?:the|this) river (?:running )?(?:high|low|normal|rising|falling|in flood)\b|"
        r"\bq\d\d?\b|\b7q10\b|\b(?:\d+|ten|fifty|hundred)[- ]y(?:ea)?r\b|\b(?:return period|trends?"
        r"|baseflow|flow duration)\b"
        r"|\b(?:mean|average|median|lowest|highest|peak|maximum|minimum|biggest|largest|record|typical) "
        r"(?:\w+ )?(?:flow|discharge|flood)s?\b|\bgetting (?:drier|wetter|worse|bigger|lower|higher)\b"
        r"|\b(?:catchment|drainage) (?:area|size)\b|\b(?:the|its|this) record\b|\bhow (?:long|big|much"
        r"|many|often|high|low)\b"
    ),
}
# These are about the view, so the rest of the request may first change it.
OF_THE_VIEW: dict[Role, str] = {
    "explain": (
        r"\b(?:tell me |explain |describe )?(?:in plain (?:words|english) )?what(?:'?s| is| am| are| do| does)? "
        rf"(?:(?:i|we)(?: am|'m| are)? (?:looking at|seeing|see)|(?:{_VIEW}|(?:these|the|all these) \w+)(?: is| are)? "
        rf"(?:show(?:s|ing)?|means?|tell(?:s|ing)?|say(?:s|ing)?)(?: me| us)?|on {_VIEW}|(?:going on|happening)"
        rf"(?= (?:here|in|on))){_ON_VIEW}"
        rf"|\b(?:explain|describe|summari[sz]e|interpret|(?:walk|talk) me through|help me (?:understand|read)"
        rf"|make sense of|tell me about(?= {_VIEW})|(?:an? )?(?:summary|overview|explanation) of){_ON_VIEW}"
    ),
    "scout": (
        r"\b(?:scout(?:ing)?|scan|surprise me(?: with)?|(?:any |the )?(?:hot ?spots|anomalies|outliers|highlights)"
        r"|(?:anything|something|what(?:'?s| is)|any \w+|places|things)(?: that is| that's)? (?:unusual|interesting|odd"
        r"|strange|notable|weird|extreme|abnormal|remarkable|noteworthy|out of the ordinary|of (?:note|interest)"
        r"|worth (?:a look|looking at|seeing|watching)|(?:i|we) should (?:know|see|worry)(?: about)?)"
        r"|what (?:stands|sticks|jumps) out|where should (?:i|we) (?:be )?(?:look|worr|focus)\w*)"
        rf"(?: going on| happening| today| right now)*{_ON_VIEW}"
    ),
}
_MOVE_FIRST = re.compile(
    r"(?:please )?(?:go|fly|zoom|take me|show|open|head|jump|find|turn|switch)\b.*?(?:[,;.] (?:and "
    r"|then )*| and (?:then )?| then )"
)


def whole_hand_over(text: str) -> tuple[Role, int] | None:
    """The role that lower-case text is for, and where its words start, after any "go to Trenton and"."""
    for role, phrases in WHOLE.items():
        if found := re.search(phrases, text):
            move = _MOVE_FIRST.match(text)
            return role, move.end() if move and move.end() <= found.start() else 0
    return None
