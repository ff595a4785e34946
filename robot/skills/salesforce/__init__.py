"""An account's opportunities, from Salesforce."""
