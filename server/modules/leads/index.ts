export { countLeads, recordLead, type LeadSource } from './recording';
