import "./views/base.css"
import "./views/popup/popup.css"

import { followSettings } from "./settings/settings"
import { Popup } from "./views/popup/popup"

void followSettings()

export default Popup
