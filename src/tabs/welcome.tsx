import "../views/base.css"
import "../views/welcome/welcome.css"

import { followSettings } from "../settings/settings"
import { Welcome } from "../views/welcome/welcome"

void followSettings()

export default Welcome
