"""Telling a gun or a bow by its name, for files that do not say which weapons are ranged."""

import re

_GUN = re.compile(
    r"(?i)guns?\b|pistol|rev[oó]lver|(?<!t)rifle|carbine|automatic|firearm|derringer|musket|gauge|\bbore\b"
    r"|bows?\b|flamethrower|blunderbuss|flintlock|fowling piece|sidearm|blaster|(?<!\w)\.\d\d|\d ?mm\b"
    r"|\b(?:smg|colt|luger|mauser|webley|winchester|thompson|browning|enfield|remington|springfield|beretta"
    r"|glock|walther|uzi|makarov|magnum|sig|kalashnikov|ak-?\d\d|akm|mp-?\d\d?|m-?16|ar-?15)s?\b"
    r"|gewehr|flinte|feuerwaffe|schusswaffe|karabiner|bogen|armbrust"
    r"|fusil|carabin|armes? (?:à feu|de poing)|mitraill|arbalète|\barco?\b"
    r"|escopeta|armas? (?:de fuego|corta)|ametralladora|ballesta"
)
_AS_A_CLUB = re.compile(r"(?i)butts?\b|whip|bayonet|elbow")


def is_gun(name: str) -> bool:
    return bool(_GUN.search(name)) and not _AS_A_CLUB.search(name)
