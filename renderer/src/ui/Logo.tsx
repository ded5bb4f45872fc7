import logo from "./logo.svg";

export const Logo = ({ size = 20 }) => <img src={logo} alt="" width={size} height={size} />;
