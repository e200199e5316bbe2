import "../views/base.css"
import "../views/page.css"
import "../views/labelling/form/form.css"

import { followSettings } from "../settings/settings"
import { LabelPopup } from "../views/labelling/label-popup"

void followSettings()

export default LabelPopup
